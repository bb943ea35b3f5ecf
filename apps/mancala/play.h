#ifndef APPS_MANCALA_PLAY_H
#define APPS_MANCALA_PLAY_H

#include <boardgames/mancala.h>

/* Plays until the game is won or the player quits. False if it cannot, or the last save failed. */
bool play(mancala_game *game);

#endif
