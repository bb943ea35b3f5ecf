/* What a simulation will cost, from the position alone, so that it is the same on every machine. */
#ifndef BOARDGAMES_LCR_ODDS_ESTIMATE_H
#define BOARDGAMES_LCR_ODDS_ESTIMATE_H

#include "lcr/odds/position.h"

/* Roughly the games that one core plays in that time, as a round number and at least 1. */
uint64_t lcr_estimate_games(const lcr_position *position, double seconds, bool has_vectors);

#endif
