#include "mancala/solver/problem.h"

#include <stdlib.h>
#include <string.h>

mancala_solution *mancala_solution_new(int length, int lower_bound)
{
    mancala_solution *solution = malloc(sizeof *solution + (size_t)length * sizeof(uint16_t));
    if (solution)
        *solution = (mancala_solution){length, lower_bound};
    return solution;
}

mancala_solution *mancala_solution_after(const mancala_solution *solution, int played)
{
    mancala_solution *rest =
        mancala_solution_new(solution->length - played, solution->lower_bound - played);
    if (rest)
        memcpy(rest->moves, solution->moves + played, (size_t)rest->length * sizeof(uint16_t));
    return rest;
}

void mancala_solution_free(mancala_solution *solution)
{
    free(solution);
}

int mancala_solution_length(const mancala_solution *solution)
{
    return solution ? solution->length : -1;
}

int mancala_solution_move(const mancala_solution *solution, int index)
{
    return solution && index >= 0 && index < solution->length ? solution->moves[index] : -1;
}

int mancala_solution_lower_bound(const mancala_solution *solution)
{
    return solution ? solution->lower_bound : -1;
}

bool mancala_solution_is_optimal(const mancala_solution *solution)
{
    return solution && solution->lower_bound == solution->length;
}
