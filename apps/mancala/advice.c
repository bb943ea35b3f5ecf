#include "mancala/advice.h"

#include "common/app.h"
#include "common/system.h"

static boardgames_status solve_briefly(mancala_solution **solution, mancala_solver **solver,
                                       const mancala_game *game)
{
    boardgames_options *limits = NULL;
    boardgames_status status = *solver ? BOARDGAMES_OK : mancala_solver_new(solver);
    if (status == BOARDGAMES_OK)
        status = boardgames_options_new(&limits);
    if (status == BOARDGAMES_OK) {
        boardgames_options_set_time_limit(limits, 1);
        boardgames_options_set_threads(limits, 0);
        status = mancala_solver_solve(solution, *solver, game, limits);
    }
    boardgames_options_free(limits);
    return status;
}

void advice_hint(mancala_solver **solver, const mancala_game *game)
{
    mancala_solution *solution = NULL;
    if (!app_check(solve_briefly(&solution, solver, game), "find a hint"))
        return;
    const int length = mancala_solution_length(solution);
    printf("Try bucket %d, to win in %d move%s. That is %s best.\n",
           mancala_solution_move(solution, 0) + 1, length, app_plural(length),
           mancala_solution_is_optimal(solution) ? "proven" : "not proven");
    mancala_solution_free(solution);
}

void advice_note_fewest(mancala_solver **solver, const mancala_game *game)
{
    mancala_game *start = NULL;
    if (!system_is_terminal(stderr) || !app_flush() || mancala_clone(&start, game) != BOARDGAMES_OK)
        return;
    while (mancala_move_count(start) > 0)
        mancala_undo(start);

    mancala_solution *solution = NULL;
    if (solve_briefly(&solution, solver, start) == BOARDGAMES_OK) {
        /* The player's own line proves the bound too, if it meets it. */
        const int fewest = mancala_solution_lower_bound(solution);
        if (fewest == mancala_move_count(game))
            app_note("(That is the fewest possible.)");
        else if (mancala_solution_is_optimal(solution))
            app_note("(The fewest possible was %d move%s.)", fewest, app_plural(fewest));
    }
    mancala_solution_free(solution);
    mancala_free(start);
}
