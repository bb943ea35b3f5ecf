#ifndef BOARDGAMES_LCR_MATCH_PRIVATE_H
#define BOARDGAMES_LCR_MATCH_PRIVATE_H

#include <boardgames/lcr_match.h>

/* Copies the game as lcr_match_rob() would leave it. The waiting Wild must be able to rob there. */
boardgames_status lcr_match_game_if_robbed(lcr_game **out, const lcr_match *match, int seat);

#endif
