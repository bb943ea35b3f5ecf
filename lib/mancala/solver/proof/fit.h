/* Looks for the shape that gives the problem's board the highest floor. Any shape is safe. */
#ifndef BOARDGAMES_MANCALA_SOLVER_FIT_H
#define BOARDGAMES_MANCALA_SOLVER_FIT_H

#include "mancala/solver/proof/floor.h"

/* Starts as all zero. */
typedef struct mancala_fit {
    bool is_done;
    uint64_t work;
    int trials;
    uint64_t seed;
    int64_t first_floor; /* the best floor's, of the problem's board */
    mancala_floor *best; /* the owner frees these two */
    mancala_floor *trial;
} mancala_fit;

boardgames_status mancala_fit_step(mancala_fit *fit, const mancala_problem *problem);

#endif
