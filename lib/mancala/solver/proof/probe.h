/*
 * Asks which first moves start a winning line of a given length. It plays every move at once, a row
 * of boards at a time, and drops those that the floor or the backward side rules out. It holds only
 * two rows.
 */
#ifndef BOARDGAMES_MANCALA_SOLVER_PROBE_H
#define BOARDGAMES_MANCALA_SOLVER_PROBE_H

#include "mancala/solver/proof/side.h"

enum { MANCALA_PROBE_BUCKETS = 64 };

typedef struct mancala_question {
    int length; /* no shorter line may win by these first moves */
    int first;
    uint64_t buckets; /* a bit for each from `first` on; or 0 for all, with the chance of a win */
    int64_t haste;    /* trusts the backward side so many points too far, and so may miss a line */
} mancala_question;

/* Starts as all zero, but for the question. */
typedef struct mancala_probe {
    mancala_question question;
    bool is_done;
    uint64_t winners; /* among the question's buckets */
    double bits;      /* of the chance that random play wins in that length; negative for none */

    int played;      /* the moves that led to `row` */
    size_t place;    /* its next board */
    mancala_set row; /* whose values say how each board was reached */
    mancala_set next;
    mancala_neighbour *moves;
} mancala_probe;

/*
 * The backward side must be searchable. Adds to `work`. BOARDGAMES_ERR_LIMIT if the rows do not fit
 * in `memory`.
 */
boardgames_status mancala_probe_step(mancala_probe *probe, const mancala_problem *problem,
                                     const mancala_side *backward, size_t memory, uint64_t *work);
/* Leaves it all zero. */
void mancala_probe_release(mancala_probe *probe);

#endif
