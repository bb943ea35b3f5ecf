/* The positions that a solver remembers. */
#ifndef BOARDGAMES_MANCALA_SOLVER_MEMO_H
#define BOARDGAMES_MANCALA_SOLVER_MEMO_H

#include "mancala/solver/position.h"

/* The memo's share of the memory limit, which does not count its lines. */
enum { MANCALA_MEMORY_PER_MEMO_BYTE = 32 };

/* A list, which starts with the position last recalled. The empty one is NULL. */
typedef struct mancala_memo {
    struct mancala_memo *older;
    size_t bytes;
    size_t line_bytes;
    mancala_position position; /* its costs and its board follow, in the same block */
} mancala_memo;

/* Finds or adds a position, and gives it what the others know of it. NULL if memory ran out. */
mancala_position *mancala_memo_recall(mancala_memo **memo, const int *board, int buckets);
/* Narrows a bucket's cost by what they know of the board that it leads to. It must have stones. */
void mancala_memo_recall_cost(const mancala_memo *memo, mancala_position *position, int bucket);
/* Keeps the newest positions that the limit allows, and also `spared`, which may be NULL. */
void mancala_memo_trim(mancala_memo **memo, size_t memory_limit, const mancala_position *spared);
void mancala_memo_release(mancala_memo **memo);

#endif
