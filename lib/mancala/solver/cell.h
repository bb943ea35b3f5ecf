/* The kernel that works out the fewest moves of every board in one cell of the table. */
#ifndef BOARDGAMES_MANCALA_SOLVER_CELL_H
#define BOARDGAMES_MANCALA_SOLVER_CELL_H

#include "mancala/solver/filler.h"

typedef struct mancala_cell {
    int depth;
    int prefix_sums[MANCALA_TABLE_MAX_CELL_DEPTH]; /* the longest prefix first */
} mancala_cell;

/* Every cell that a move can lead to must be filled already. Gives up if the job stops. */
void mancala_cell_fill(mancala_filler *filler, int worker, const mancala_cell *cell);

#endif
