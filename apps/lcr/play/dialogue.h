#ifndef APPS_LCR_PLAY_DIALOGUE_H
#define APPS_LCR_PLAY_DIALOGUE_H

#include "lcr/play/table.h"

/* Plays a turn at a time, until the game is over or the players quit. False if that broke off. */
bool play(table *at);

#endif
