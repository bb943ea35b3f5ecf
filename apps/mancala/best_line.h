/* The solver's best line, even if its search is cut short. */
#ifndef APPS_MANCALA_BEST_LINE_H
#define APPS_MANCALA_BEST_LINE_H

#include <boardgames/mancala_solver.h>

/* NULL only if memory ran out. */
mancala_solution *best_line(mancala_solver *solver, const mancala_game *game,
                            const boardgames_options *options);

/* Prints the line's buckets, counted from 1. */
void best_line_print(const mancala_solution *line, const char *separator);

#endif
