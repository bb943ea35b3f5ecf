/* Looks for short lines by following only the most promising boards, more of them on each pass. */
#ifndef BOARDGAMES_MANCALA_SOLVER_BEAM_H
#define BOARDGAMES_MANCALA_SOLVER_BEAM_H

#include "mancala/solver/proof/side.h"

/* Starts as all zero. */
typedef struct mancala_beam {
    bool is_done;
    uint64_t work;                  /* moves tried */
    size_t width;                   /* of the last pass begun */
    struct mancala_beam_pass *pass; /* one block, which the owner frees */
} mancala_beam;

/* Holds no more than `memory`, and borrows endings from the proof's backward side. */
boardgames_status mancala_beam_step(mancala_beam *beam, mancala_problem *problem, size_t memory,
                                    mancala_side *backward);

#endif
