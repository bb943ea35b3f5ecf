/* Searches forward until it meets the endings and no shorter line can be left. */
#ifndef BOARDGAMES_MANCALA_SOLVER_PROOF_H
#define BOARDGAMES_MANCALA_SOLVER_PROOF_H

#include "mancala/solver/proof/endings.h"

/* Starts as all zero. */
typedef struct mancala_proof {
    bool is_done; /* neither side can go further in its memory */
    mancala_side forward;
} mancala_proof;

/* Offers the position any line or bound that it finds. The endings must stay the same ones. */
boardgames_status mancala_proof_step(mancala_proof *proof, mancala_position *position,
                                     mancala_endings *endings);
/* Leaves it all zero. */
void mancala_proof_release(mancala_proof *proof);

#endif
