/* What the `odds` command shows during play. Each takes about a second. */
#ifndef APPS_LCR_ADVICE_H
#define APPS_LCR_ADVICE_H

#include <boardgames/lcr_match.h>

/* Each player's chance of winning. */
void advise_on_chances(const lcr_game *game);
/* The roller's chance after each choice that the waiting Wild has. */
void advise_on_victims(const lcr_match *match);

#endif
