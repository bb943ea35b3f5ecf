#ifndef APPS_MANCALA_MANCALA_H
#define APPS_MANCALA_MANCALA_H

#include "common/common.h"

/* The two commands. */
bool play(const arguments *args, mancala_game *game, mancala_solver *solver);
bool solve(const arguments *args, const mancala_game *game, mancala_solver *solver);

/* advice.c: what the solver can tell. */

/* The best line that the time, the memory and Ctrl-C allow. NULL, and reported, if there is none.
 */
mancala_solution *best_line(const arguments *args, mancala_solver *solver, const mancala_game *game,
                            double seconds);
/* Notes for a person at a terminal, before the first move and after a win. */
void note_par(const arguments *args, mancala_solver *solver, const mancala_game *game);
void note_review(const arguments *args, mancala_solver *solver, mancala_game *game);
/* The stones of each bucket, valid until the next call. */
const char *board_text(const mancala_game *game, const char *separator);

#endif
