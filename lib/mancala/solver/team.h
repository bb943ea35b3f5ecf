/* The threads' expanders, which take a step of the search together. */
#ifndef BOARDGAMES_MANCALA_SOLVER_TEAM_H
#define BOARDGAMES_MANCALA_SOLVER_TEAM_H

#include "mancala/solver/expand.h"
#include "mancala/solver/problem.h"

/* One block, for free(). */
typedef struct mancala_team {
    const mancala_problem *problem;
    size_t bytes;
    size_t size;
    mancala_expander members[];
} mancala_team;

/* The size of the smallest team. */
size_t mancala_team_least_bytes(const mancala_packing *packing);
/* Takes about `spare_bytes` more than that, at most. NULL if memory ran out. */
mancala_team *mancala_team_new(const mancala_problem *problem, const mancala_packing *packing,
                               size_t spare_bytes);

/* To be called when the table has grown. */
void mancala_team_forget_bounds(mancala_team *team);

/* Estimates from a sample how many nodes would follow this layer. */
uint64_t mancala_team_foresee(mancala_team *team, const mancala_layer *layer);
/* A capacity at which the layer that follows cannot overflow. */
uint64_t mancala_team_safe_capacity(const mancala_team *team, const mancala_layer *layer);

/*
 * Fills `next` from the layer before it, and writes any better line into the problem. On success
 * *shortest is the least that a line through that earlier layer can have, or the best length.
 */
boardgames_status mancala_team_step(mancala_team *team, mancala_layer *next, int *shortest);

#endif
