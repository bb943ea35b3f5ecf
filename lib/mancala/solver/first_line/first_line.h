/* A line and a lower bound for any board, without a search. */
#ifndef BOARDGAMES_MANCALA_SOLVER_FIRST_LINE_H
#define BOARDGAMES_MANCALA_SOLVER_FIRST_LINE_H

#include "mancala/solver/position.h"

/*
 * Plays the buckets in order, round and round. That takes constant time a move, so even the
 * shortest time limit gets a line, with a rough bound. NULL if memory ran out.
 */
mancala_solution *mancala_sweep(const int *board, int buckets, int stones);

/* Plays the rightmost bucket that scores, else the leftmost with stones. Starts as all zero. */
typedef struct mancala_greedy {
    bool is_done;
    mancala_solution *line; /* so far; the owner frees it */
    int board[MANCALA_MAX_BUCKETS];
} mancala_greedy;

boardgames_status mancala_greedy_step(mancala_greedy *greedy, mancala_position *position);

#endif
