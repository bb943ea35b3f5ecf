#include "mancala/advice.h"

#include "common/app.h"
#include "common/job.h"
#include "common/system/system.h"
#include "mancala/board.h"

#include <sys/time.h>

static const double patience = 1; /* seconds */

static double now(void)
{
    struct timeval time = {0};
    gettimeofday(&time, NULL);
    return (double)time.tv_sec + (double)time.tv_usec * 1e-6;
}

static boardgames_status solve_by(double deadline, mancala_solution **solution,
                                  mancala_solver **solver, const mancala_game *game)
{
    const double seconds = deadline - now();
    boardgames_options *limits = job_limits(seconds > 1e-9 ? seconds : 1e-9);
    boardgames_status status = *solver ? BOARDGAMES_OK : mancala_solver_new(solver);
    if (status == BOARDGAMES_OK)
        status =
            limits ? mancala_solver_solve(solution, *solver, game, limits) : BOARDGAMES_ERR_MEMORY;
    boardgames_options_free(limits);
    return status;
}

void advice_hint(mancala_solver **solver, const mancala_game *game)
{
    mancala_solution *solution = NULL;
    if (!app_check(solve_by(now() + patience, &solution, solver, game), "find a hint"))
        return;
    const int length = mancala_solution_length(solution);
    printf("Try bucket %d, to win in %d move%s. That is %s best.\n",
           mancala_solution_move(solution, 0) + 1, length, app_plural(length),
           mancala_solution_is_optimal(solution) ? "proven" : "not proven");
    mancala_solution_free(solution);
}

/* Solves the game as it stood after so many moves. NULL if memory ran out. */
static mancala_solution *solve_after(double deadline, mancala_solver **solver,
                                     const mancala_game *game, int moves)
{
    mancala_game *earlier = NULL;
    mancala_solution *solution = NULL;
    if (mancala_clone(&earlier, game) == BOARDGAMES_OK) {
        board_rewind(earlier, moves);
        solve_by(deadline, &solution, solver, earlier);
    }
    mancala_free(earlier);
    return solution;
}

/* Once the best result is lost it stays lost, so each solve halves the moves in question. */
static void note_first_mistake(double deadline, mancala_solver **solver, const mancala_game *game,
                               int fewest, int better_bucket)
{
    int kept = 0;
    for (int lost = fewest; lost - kept > 1;) {
        const int moves = (kept + lost) / 2;
        mancala_solution *solution = solve_after(deadline, solver, game, moves);
        const bool is_lost = moves + mancala_solution_lower_bound(solution) > fewest;
        const bool is_kept = solution && moves + mancala_solution_length(solution) == fewest;
        better_bucket = is_kept ? mancala_solution_move(solution, 0) : better_bucket;
        mancala_solution_free(solution);
        if (!is_lost && !is_kept)
            return;
        *(is_kept ? &kept : &lost) = moves;
    }
    app_note("(Move #%d lost that: you played bucket %d, and bucket %d was better.)", kept + 1,
             mancala_move_at(game, kept) + 1, better_bucket + 1);
}

void advice_note_fewest(mancala_solver **solver, const mancala_game *game)
{
    if (!system_is_terminal(stderr) || !app_flush())
        return;
    const double deadline = now() + patience;
    mancala_solution *solution = solve_after(deadline, solver, game, 0);
    /* The player's own line proves the bound too, if it meets it. */
    const int fewest = mancala_solution_lower_bound(solution);
    if (fewest == mancala_move_count(game)) {
        app_note("(That is the fewest possible.)");
    } else if (mancala_solution_is_optimal(solution)) {
        app_note("(The fewest possible was %d move%s.)", fewest, app_plural(fewest));
        note_first_mistake(deadline, solver, game, fewest, mancala_solution_move(solution, 0));
    }
    mancala_solution_free(solution);
}
