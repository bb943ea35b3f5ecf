/*
 * The run home: a finish for a board that is found by arithmetic, with no search over boards.
 *
 * A bucket's distance is the stones that it needs to land in the goal. Buckets that hold more are
 * played first, and those moves are the `laps`. After them, each move is either `exact` and scores
 * a stone, or `short` and scores none. docs/solver.md works through an example.
 */
#ifndef BOARDGAMES_MANCALA_SOLVER_RUN_HOME_H
#define BOARDGAMES_MANCALA_SOLVER_RUN_HOME_H

#include <boardgames/mancala.h>

/* Only so many buckets before the goal may have extra short moves, and only so many of those. */
enum { MANCALA_SPLIT_BUCKETS = 32 };

/* A short move that no remainder forces. It pays if it mends the remainders to its right. */
typedef struct mancala_extra {
    int bucket;
    int lifted;
} mancala_extra;

typedef struct mancala_extras {
    int count;
    mancala_extra moves[MANCALA_SPLIT_BUCKETS]; /* from left to right */
} mancala_extras;

typedef struct mancala_run {
    int length;
    int laps;
    int shorts;
    mancala_extras extras;
    int buckets;
    int board[MANCALA_MAX_BUCKETS]; /* after the laps */
    uint16_t lap_moves[MANCALA_MAX_BUCKETS];
} mancala_run;

/* Plans a run with no extra moves. False if it would take more laps than there are buckets. */
bool mancala_run_plan(mancala_run *run, const int *board, int buckets, int stones);
/*
 * Looks for the extra moves that make the run shortest, if that is under `to_beat` moves. Returns
 * the splits that it tried, which are little more than `most_splits`.
 */
int mancala_run_shorten(mancala_run *run, int to_beat, int most_splits);
/* Writes its `length` moves, and so uses it up. */
void mancala_run_play(mancala_run *run, uint16_t *line);

#endif
