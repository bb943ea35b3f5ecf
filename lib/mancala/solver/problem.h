/* A position that the methods work on, and the best that they have found between them. */
#ifndef BOARDGAMES_MANCALA_SOLVER_PROBLEM_H
#define BOARDGAMES_MANCALA_SOLVER_PROBLEM_H

#include <boardgames/mancala_solver.h>

/* Always holds a winning line. */
struct mancala_solution {
    int length;
    int lower_bound;
    bool is_exhausted; /* no method can go further in its memory */
    uint16_t moves[];
};

_Static_assert(MANCALA_MAX_BUCKETS <= UINT16_MAX, "a move must fit in its slot");

typedef struct mancala_problem {
    int buckets;
    int stones;
    const int *board;
    mancala_solution *best;
} mancala_problem;

/* NULL if memory ran out. The caller writes the moves. */
mancala_solution *mancala_solution_new(int length);

/* If a line of this length beats the best, returns where the caller must write it. Else NULL. */
uint16_t *mancala_offer_line(mancala_problem *problem, int length);
/* Takes a number of moves that every line shorter than the best needs. */
void mancala_offer_bound(mancala_problem *problem, int moves);

#endif
