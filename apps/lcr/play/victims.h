#ifndef APPS_LCR_PLAY_VICTIMS_H
#define APPS_LCR_PLAY_VICTIMS_H

#include <boardgames/lcr.h>

/*
 * Asks whom each Wild of the last turn robs, where there is a choice, and plays that turn again
 * with the answers. False, and reported, if the dialogue cannot go on.
 */
bool victims_ask(lcr_game *game);

#endif
