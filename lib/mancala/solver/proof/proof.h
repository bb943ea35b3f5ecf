/* Searches from both ends until no shorter line can be left, raising the lower bound on the way. */
#ifndef BOARDGAMES_MANCALA_SOLVER_PROOF_H
#define BOARDGAMES_MANCALA_SOLVER_PROOF_H

#include "mancala/solver/proof/fit.h"
#include "mancala/solver/proof/probe.h"

/* Starts as all zero. */
typedef struct mancala_proof {
    bool is_done; /* its sides can go no further in their memory */
    size_t side_memory;
    mancala_fit fit;
    mancala_packing *packing; /* NULL until the sides are started */
    mancala_side forward;
    mancala_side backward;
} mancala_proof;

/* Holds no more than `memory`, which must not change. */
boardgames_status mancala_proof_step(mancala_proof *proof, mancala_problem *problem, size_t memory);
/* The same, but the probe takes the place of the forward side, for good. */
boardgames_status mancala_proof_probe(mancala_proof *proof, mancala_probe *probe,
                                      mancala_problem *problem, size_t memory);
/* Leaves it all zero. */
void mancala_proof_release(mancala_proof *proof);

/* About the moves tried. */
static inline uint64_t mancala_proof_work(const mancala_proof *proof)
{
    return proof->fit.work + proof->forward.work + proof->backward.work;
}

#endif
