/* Searches from both ends until no shorter line can be left, raising the lower bound on the way. */
#ifndef BOARDGAMES_MANCALA_SOLVER_PROOF_H
#define BOARDGAMES_MANCALA_SOLVER_PROOF_H

#include "mancala/solver/proof/fit.h"
#include "mancala/solver/proof/side.h"

/* Starts as all zero. */
typedef struct mancala_proof {
    bool is_done;    /* it can go no further in its memory */
    double fullness; /* of that memory */
    uint64_t work;   /* about the moves tried */
    mancala_fit fit;
    mancala_packing *packing; /* NULL until the sides are started */
    mancala_side forward;
    mancala_side backward;
} mancala_proof;

/* Holds no more than `memory`, which must not change. The helper may be NULL. */
boardgames_status mancala_proof_step(mancala_proof *proof, const mancala_problem *problem,
                                     size_t memory, boardgames_helper *helper);
/* Leaves it all zero. */
void mancala_proof_release(mancala_proof *proof);

/*
 * If the backward search knows an ending from this board that beats the best line, writes it there
 * and returns true. The caller must then write the `played` moves before it.
 */
bool mancala_proof_end_line(const mancala_proof *proof, const int *board, int stones, int played);

#endif
