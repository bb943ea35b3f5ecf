/* The positions that a solver was asked about, each with its best line and bound. */
#ifndef BOARDGAMES_MANCALA_SOLVER_MEMO_H
#define BOARDGAMES_MANCALA_SOLVER_MEMO_H

#include "mancala/solver/problem.h"

/* A list, which starts with the position last recalled. The empty one is NULL. */
typedef struct mancala_memo {
    struct mancala_memo *older;
    size_t bytes;
    mancala_problem problem;
    int board[];
} mancala_memo;

/* Finds or adds a position, and gives it what the others know of it. NULL if memory ran out. */
mancala_problem *mancala_memo_recall(mancala_memo **memo, const int *board, int buckets);
/* Forgets the oldest positions, until the others fit in `bytes`. */
void mancala_memo_trim(mancala_memo **memo, size_t bytes);

#endif
