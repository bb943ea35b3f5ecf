#ifndef BOARDGAMES_MANCALA_SOLVER_PROBLEM_H
#define BOARDGAMES_MANCALA_SOLVER_PROBLEM_H

#include "mancala/solver/solution.h"
#include "mancala/solver/table.h"

/* What every stage of one mancala_solver_solve() call works on. */
typedef struct mancala_problem {
    const int *stones;
    mancala_table *table;
    mancala_solution *best;
    boardgames_job *job;
    size_t memory; /* for the table's levels and the search together */
} mancala_problem;

/* The part of the memory that the table may take. The rest is always there for the search. */
static inline size_t mancala_table_share(size_t memory)
{
    return memory / 4 * 3;
}

#endif
