#ifndef BOARDGAMES_LCR_ODDS_SIMULATE_H
#define BOARDGAMES_LCR_ODDS_SIMULATE_H

#include "lcr/odds/odds.h"
#include "lcr/odds/simulator/lanes.h"

/* Roughly what one core plays in that time, and at least 1. It is the same on every machine. */
uint64_t lcr_simulate_games_within(const lcr_position *position, int milliseconds);

/* Fills in zeroed odds, for a position with two holders. `lanes` may be NULL. */
boardgames_status lcr_simulate(lcr_odds *odds, const lcr_position *position, uint64_t games,
                               uint64_t seed, lcr_batch_player lanes, boardgames_job *job);

#endif
