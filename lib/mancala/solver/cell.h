/* The kernel that works out the fewest moves of every board in one cell of the table. */
#ifndef BOARDGAMES_MANCALA_SOLVER_CELL_H
#define BOARDGAMES_MANCALA_SOLVER_CELL_H

#include "mancala/solver/table.h"

typedef struct mancala_cell {
    int depth;
    int prefix_sums[MANCALA_TABLE_MAX_CELL_DEPTH]; /* the longest prefix first */
} mancala_cell;

/* Look-up tables for level max_stones + 1, and each worker's scratch. One block, for free(). */
typedef struct mancala_cell_filler mancala_cell_filler;

size_t mancala_cell_filler_bytes(const mancala_table *table, int workers);
mancala_cell_filler *mancala_cell_filler_new(const mancala_table *table, boardgames_job *job,
                                             int workers);

/* Every cell that a move can lead to must be filled already. Gives up if the job stops. */
void mancala_cell_fill(mancala_cell_filler *filler, int worker, const mancala_cell *cell);

/* Sets the level's fewest and most moves, from all the cells filled. */
void mancala_cell_filler_summarize(const mancala_cell_filler *filler, mancala_level *level);

#endif
