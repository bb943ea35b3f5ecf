/* Looks for short lines by following only the most promising boards, more of them on each pass. */
#ifndef BOARDGAMES_MANCALA_SOLVER_BEAM_H
#define BOARDGAMES_MANCALA_SOLVER_BEAM_H

#include "mancala/solver/proof/endings.h"

/* Starts as all zero. */
typedef struct mancala_beam {
    bool is_done;
    uint64_t work;                  /* in moves tried, or the like of them */
    size_t width;                   /* of the last pass begun */
    struct mancala_beam_pass *pass; /* one block, which the owner frees */
} mancala_beam;

/* Holds no more than `memory`, and finishes its lines by the run home, or else by the endings. */
boardgames_status mancala_beam_step(mancala_beam *beam, mancala_position *position, size_t memory,
                                    mancala_endings *endings);

#endif
