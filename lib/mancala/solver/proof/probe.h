/*
 * Finds out which lines of a given length win. It plays every move at once, a row of boards at a
 * time, and drops those that the floor or the endings rule out. It holds only two rows.
 */
#ifndef BOARDGAMES_MANCALA_SOLVER_PROBE_H
#define BOARDGAMES_MANCALA_SOLVER_PROBE_H

#include "mancala/solver/proof/endings.h"

enum { MANCALA_PROBE_BUCKETS = 64 };

typedef enum mancala_purpose {
    MANCALA_PROBE_NOTHING,
    MANCALA_PROBE_COSTS,     /* which of some first moves win? */
    MANCALA_PROBE_DIFFICULTY /* how likely is random play to win? */
} mancala_purpose;

/* Starts as all zero, but for what it is asked. */
typedef struct mancala_probe {
    mancala_purpose purpose;
    int length; /* no shorter line may win by the first moves that are asked about */

    /* For costs. Each set of first moves has a bit for each bucket from `first_bucket` on. */
    int first_bucket;
    uint64_t asked;
    uint64_t winners;
    bool is_hasty; /* it drops more boards than is safe, so it may miss a winner */

    /* For difficulty, once it is done: -log2 of the chance that random play wins. */
    double bits;

    bool is_done;
    int played;      /* the moves that led to `row` */
    size_t place;    /* its next board */
    mancala_set row; /* whose values say how each board was reached */
    mancala_set next;
    mancala_neighbour *moves;
} mancala_probe;

/* The endings must not be due. BOARDGAMES_ERR_LIMIT if they or the rows have no room. */
boardgames_status mancala_probe_step(mancala_probe *probe, const mancala_position *position,
                                     mancala_endings *endings);
/* Leaves it all zero. */
void mancala_probe_release(mancala_probe *probe);

#endif
