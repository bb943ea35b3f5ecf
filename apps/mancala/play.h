/* A game at the console: its loop, and the commands at its prompt. */
#ifndef APPS_MANCALA_PLAY_H
#define APPS_MANCALA_PLAY_H

#include <boardgames/mancala_solver.h>

#include "console/lines.h"

/* Plays until the game is won or the player quits. False if the input or the last save failed. */
bool play(mancala_game *game, mancala_solver *solver, line_reader *input);

#endif
