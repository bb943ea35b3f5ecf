#ifndef BOARDGAMES_MANCALA_SOLVER_SOLUTION_H
#define BOARDGAMES_MANCALA_SOLVER_SOLUTION_H

#include <boardgames/mancala_solver.h>

/* Always holds a winning line. A shorter one is written over it in place. */
struct mancala_solution {
    int length;
    int lower_bound;
    uint16_t moves[];
};

_Static_assert(MANCALA_MAX_BUCKETS <= UINT16_MAX, "a move must fit in its slot");

/* A first solution for any board, by a rule of thumb. NULL if memory ran out. */
mancala_solution *mancala_solution_greedy(const int *stones, int buckets);

#endif
