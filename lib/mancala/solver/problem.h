/* The position that every method works on, and the best that they have found between them. */
#ifndef BOARDGAMES_MANCALA_SOLVER_PROBLEM_H
#define BOARDGAMES_MANCALA_SOLVER_PROBLEM_H

#include <boardgames/mancala_solver.h>

/* Always holds a winning line. A shorter one is written over it in place. */
struct mancala_solution {
    int length;
    int lower_bound;
    uint16_t moves[];
};

_Static_assert(MANCALA_MAX_BUCKETS <= UINT16_MAX, "a move must fit in its slot");

typedef struct mancala_problem {
    int buckets;
    int stones;
    int board[MANCALA_MAX_BUCKETS];
    mancala_solution *best;
} mancala_problem;

/* These give NULL if memory ran out. The second copies what is left once some moves are played. */
mancala_solution *mancala_solution_new(int length, int lower_bound);
mancala_solution *mancala_solution_after(const mancala_solution *solution, int played);

#endif
