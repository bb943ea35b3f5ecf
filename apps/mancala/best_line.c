#include "mancala/best_line.h"

#include "console/system.h"

#include <stdio.h>

/* The solver always gives a line, however little time it has. A limit of 0 would mean no limit. */
static const double no_time_to_search = 1e-9;

mancala_solution *best_line(mancala_solver *solver, const mancala_game *game,
                            boardgames_options *options)
{
    mancala_solution *line = NULL;
    const boardgames_status status = mancala_solver_solve(&line, solver, game, options);
    if (status == BOARDGAMES_OK)
        return line;

    /*
     * The search was cancelled or ran out of memory. The solver remembers the best line that it had
     * found by then, so a call with no time to search returns that line.
     */
    boardgames_options_set_progress(options, NULL, NULL);
    boardgames_options_set_time_limit(options, no_time_to_search);
    if (status == BOARDGAMES_ERR_MEMORY) /* the system has less than the limit allowed */
        boardgames_options_set_memory_limit(options, MEBIBYTE);
    mancala_solver_solve(&line, solver, game, options);
    return line;
}

void best_line_print(const mancala_solution *line, const char *separator)
{
    for (int i = 0; i < mancala_solution_length(line); i++)
        printf("%s%d", i > 0 ? separator : "", mancala_solution_move(line, i) + 1);
}
