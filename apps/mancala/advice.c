#include "mancala/mancala.h"

#include <time.h>

mancala_solution *best_line(const arguments *args, mancala_solver *solver, const mancala_game *game,
                            double seconds)
{
    mancala_solution *line = NULL;
    boardgames_options *limits = job_limits(args, seconds);
    if (mancala_solver_solve(&line, solver, game, limits) != BOARDGAMES_OK) {
        /* The solver still has its best line, which a call with no room to work gives. */
        job_wipe_bar();
        boardgames_options_set_memory_limit(limits, 1);
        boardgames_options_set_progress(limits, NULL, NULL);
        app_check(mancala_solver_solve(&line, solver, game, limits), "solve the board");
    }
    return line;
}

const char *board_text(const mancala_game *game, const char *separator)
{
    static char text[MANCALA_MAX_BUCKETS * sizeof ", 1000000"];
    for (int i = 0, length = 0; i < mancala_bucket_count(game); i++)
        length += sprintf(text + length, "%s%d", i > 0 ? separator : "", mancala_stones(game, i));
    return text;
}

static mancala_solution *line_after(const arguments *args, mancala_solver *solver,
                                    const mancala_game *game, int moves, clock_t deadline)
{
    mancala_game *earlier = NULL;
    if (mancala_clone(&earlier, game) != BOARDGAMES_OK)
        return NULL;
    while (mancala_move_count(earlier) > moves)
        mancala_undo(earlier);
    const double seconds = fmax((double)(deadline - clock()) / CLOCKS_PER_SEC, 1e-9);
    mancala_solution *line = best_line(args, solver, earlier, seconds);
    mancala_free(earlier);
    return line;
}

void note_review(const arguments *args, mancala_solver *solver, const mancala_game *won)
{
    const clock_t deadline = clock() + CLOCKS_PER_SEC;
    mancala_solution *line = line_after(args, solver, won, 0, deadline);
    /* The player's own line proves the bound too, if it meets it. */
    const int fewest = mancala_solution_lower_bound(line);
    int better = mancala_solution_move(line, 0);
    bool is_known = mancala_solution_is_optimal(line) && fewest < mancala_move_count(won);
    mancala_solution_free(line);
    if (fewest == mancala_move_count(won))
        app_note("(That is the fewest possible.)");
    else if (is_known)
        app_note("(The fewest possible was %d move%s.)", fewest, PLURAL(fewest));

    /* Once the best result is lost it stays lost, so each solve halves the moves in question. */
    int kept = 0;
    for (int lost = fewest; is_known && lost - kept > 1;) {
        const int moves = (kept + lost) / 2;
        line = line_after(args, solver, won, moves, deadline);
        const bool is_kept = line && moves + mancala_solution_length(line) == fewest;
        is_known = is_kept || moves + mancala_solution_lower_bound(line) > fewest;
        better = is_kept ? mancala_solution_move(line, 0) : better;
        mancala_solution_free(line);
        *(is_kept ? &kept : &lost) = moves;
    }
    if (is_known)
        app_note("(Move #%d lost that: you played bucket %d, and bucket %d was better.)", kept + 1,
                 mancala_move_at(won, kept) + 1, better + 1);
}
