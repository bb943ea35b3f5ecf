/* Searches from both ends until no shorter line can be left, raising the lower bound on the way. */
#ifndef BOARDGAMES_MANCALA_SOLVER_PROOF_H
#define BOARDGAMES_MANCALA_SOLVER_PROOF_H

#include "mancala/solver/proof/fit.h"
#include "mancala/solver/proof/side.h"

/* Starts as all zero. */
typedef struct mancala_proof {
    bool is_done;      /* it can go no further in its memory */
    bool is_inherited; /* its floor was fitted to another problem */
    uint64_t work;     /* about the moves tried on this one */
    size_t side_memory;
    mancala_fit fit;
    mancala_packing *packing;
    mancala_side backward; /* a side is started once it has `least_waste` */
    mancala_side forward;
} mancala_proof;

/* Holds no more than `memory`, which must not change. */
boardgames_status mancala_proof_step(mancala_proof *proof, mancala_problem *problem, size_t memory);
/* The same, but for the backward side alone, which it takes beyond what the proof needs. */
boardgames_status mancala_proof_deepen(mancala_proof *proof, mancala_problem *problem,
                                       size_t memory);

/* Gets ready for another problem. It keeps the floor and the backward side if they suit that one.
 */
void mancala_proof_turn_to(mancala_proof *proof, const mancala_problem *problem);
/* Leaves it all zero. */
void mancala_proof_release(mancala_proof *proof);

/*
 * Offers a line that ends as the backward side would from this board, if it holds it. Returns what
 * mancala_offer_line() did, and the caller must then write the `played` moves before the ending.
 */
uint16_t *mancala_proof_end_line(mancala_proof *proof, mancala_problem *problem, const int *board,
                                 int stones, int played);

#endif
