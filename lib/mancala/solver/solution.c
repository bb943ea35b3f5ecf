#include "mancala/solver/position.h"

#include "core/allocator.h"

mancala_solution *mancala_solution_new(int length)
{
    mancala_solution *solution =
        boardgames_malloc(sizeof *solution + (size_t)length * sizeof(uint16_t));
    if (solution)
        *solution = (mancala_solution){.length = length};
    return solution;
}

void mancala_solution_free(mancala_solution *solution)
{
    boardgames_free(solution);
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

bool mancala_solution_is_final(const mancala_solution *solution)
{
    return solution && (solution->is_exhausted || mancala_solution_is_optimal(solution));
}
