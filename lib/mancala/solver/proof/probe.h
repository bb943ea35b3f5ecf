/*
 * Finds the chance that random play wins in the fewest moves. It plays every move at once, a row of
 * boards at a time, and drops those that the floor or the endings rule out. It holds only two rows.
 */
#ifndef BOARDGAMES_MANCALA_SOLVER_PROBE_H
#define BOARDGAMES_MANCALA_SOLVER_PROBE_H

#include "mancala/solver/proof/endings.h"

/* Starts as all zero, but for its length. */
typedef struct mancala_probe {
    int length; /* the fewest moves */
    bool is_done;
    double bits;     /* once it is done: -log2 of that chance, which itself could underflow */
    int played;      /* the moves that led to `row` */
    size_t place;    /* its next board */
    mancala_set row; /* whose values are the bits of the chance of reaching each board */
    mancala_set next;
    mancala_neighbour *moves;
} mancala_probe;

/* The endings must not be due. BOARDGAMES_ERR_LIMIT if they or the rows have no room. */
boardgames_status mancala_probe_step(mancala_probe *probe, const mancala_position *position,
                                     mancala_endings *endings);
/* Leaves it all zero. */
void mancala_probe_release(mancala_probe *probe);

#endif
