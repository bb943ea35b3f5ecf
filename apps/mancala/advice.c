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

/* The moves that it takes to win from a position, and the first of the best line found. */
typedef struct grade {
    int least, most, bucket;
} grade;

/* A win that was `played` from here may be the best that is known. */
static grade grade_of(const arguments *args, mancala_solver *solver, const mancala_game *game,
                      int played, double seconds)
{
    mancala_solution *line = best_line(args, solver, game, seconds);
    const int most = line ? (int)fmin(mancala_solution_length(line), played) : played;
    const grade found = {mancala_solution_lower_bound(line), most, mancala_solution_move(line, 0)};
    mancala_solution_free(line);
    return found;
}

void note_par(const arguments *args, mancala_solver *solver, const mancala_game *game)
{
    const grade par = grade_of(args, solver, game, MANCALA_MAX_MOVES, 0.25);
    if (par.least == par.most)
        app_note("(Par is %d move%s: no line is shorter.)", par.most, PLURAL(par.most));
}

/* Plays the game again from its start. Gives the moves that it could show were lost. */
static int note_mistakes(mancala_game *game, const grade *grades)
{
    int lost = 0;
    const char *retry = NULL;
    for (const grade *before = grades; !mancala_is_over(game); before++) {
        const int cost = before->most > 0 ? 1 + before[1].least - before->most : 0;
        retry = cost > 0 && !retry ? board_text(game, ",") : retry;
        mancala_redo(game);
        const int move = mancala_move_count(game);
        if (cost > 0)
            app_note("(Move #%d, bucket %d, cost %s%d: bucket %d was better.)", move,
                     mancala_move_at(game, move - 1) + 1,
                     1 + before[1].most - before->least > cost ? "at least " : "", cost,
                     before->bucket + 1);
        lost += cost > 0 ? cost : 0;
    }
    if (retry)
        app_note("(To retry from the first of those: mancala --board %s)", retry);
    return lost;
}

void note_review(const arguments *args, mancala_solver *solver, mancala_game *game)
{
    const int moves = mancala_move_count(game);
    grade *grades = calloc((size_t)moves + 1, sizeof *grades);
    if (!grades)
        return;
    /* Proofs are quickest at the end, so it goes back from there while there is time. */
    const clock_t start = clock();
    for (int move = moves - 1, most = 0; mancala_undo(game) == BOARDGAMES_OK; move--) {
        if (move == 0 || clock() - start < 2 * CLOCKS_PER_SEC)
            grades[move] = grade_of(args, solver, game, most + 1, 1);
        most = grades[move].most > 0 ? grades[move].most : most + 1;
    }

    if (grades->least == moves)
        app_note("(That is the fewest possible.)");
    else if (grades->least == grades->most)
        app_note("(The fewest possible was %d move%s.)", grades->most, PLURAL(grades->most));
    else
        app_note("(The best line known has %d moves, and none has under %d.)", grades->most,
                 grades->least);
    if (note_mistakes(game, grades) < moves - grades->most)
        app_note("(There was no time to grade every move.)");
    free(grades);
}
