/* Look-up tables and each worker's scratch, for filling level max_stones + 1. Terms: see cell.c. */
#ifndef BOARDGAMES_MANCALA_SOLVER_FILLER_H
#define BOARDGAMES_MANCALA_SOLVER_FILLER_H

#include "mancala/solver/table.h"

/* A move from beyond the prefix, and the block of boards that it leads into. */
typedef struct mancala_outer_move {
    const uint8_t *target;
    size_t end;
} mancala_outer_move;

/* A move from bucket 0 or 1, and where it leads within its target triangle. */
typedef struct mancala_inner_move {
    uint32_t end; /* 0 for an empty bucket */
    uint32_t place;
} mancala_inner_move;

typedef struct mancala_worker_state {
    const uint8_t **targets; /* each stage's share of these two is found by its prefix */
    mancala_outer_move *moves;
    uint8_t fewest;
    uint8_t most;
} mancala_worker_state;

/* One block, for free(). */
typedef struct mancala_filler {
    const mancala_table *table;
    boardgames_job *job;
    size_t ends;
    /* By prefix, then by end: the stones that the prefix gains from a bucket beyond it, ... */
    int *gained;
    int *lost;                 /* ... and that it loses from one within it. */
    mancala_inner_move *inner; /* two for each place in a triangle */
    int worker_count;
    mancala_worker_state workers[];
} mancala_filler;

static inline size_t mancala_triangle(int rows)
{
    return (size_t)rows * (size_t)(rows + 1) / 2;
}

size_t mancala_filler_bytes(const mancala_table *table, int workers);
/* NULL if memory ran out. */
mancala_filler *mancala_filler_new(const mancala_table *table, boardgames_job *job, int workers);

/* Sets the level's fewest and most moves, from all the cells filled. */
void mancala_filler_summarize(const mancala_filler *filler, mancala_level *level);

#endif
