#include "mancala/best_line.h"

#include <stdio.h>

mancala_solution *best_line(mancala_solver *solver, const mancala_game *game,
                            const boardgames_options *options)
{
    mancala_solution *line = NULL;
    if (mancala_solver_solve(&line, solver, game, options) != BOARDGAMES_OK)
        mancala_solver_best_known(&line, solver, game);
    return line;
}

void best_line_print(const mancala_solution *line, const char *separator)
{
    for (int i = 0; i < mancala_solution_length(line); i++)
        printf("%s%d", i > 0 ? separator : "", mancala_solution_move(line, i) + 1);
}
