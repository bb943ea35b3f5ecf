/* What the solver can tell a player within a second. */
#ifndef APPS_MANCALA_ADVICE_H
#define APPS_MANCALA_ADVICE_H

#include <boardgames/mancala_solver.h>

/* *solver is created on first use, and is the caller's to free. */
void advice_hint(mancala_solver **solver, const mancala_game *game);
void advice_note_fewest(mancala_solver **solver, const mancala_game *game);

#endif
