#ifndef APPS_LCR_ADVICE_H
#define APPS_LCR_ADVICE_H

#include <boardgames/lcr.h>

/* Prints the odds by name, without keeping the players waiting. Reports its own errors. */
void advice_odds(const lcr_game *game);

#endif
