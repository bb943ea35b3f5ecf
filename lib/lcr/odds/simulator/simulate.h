#ifndef BOARDGAMES_LCR_ODDS_SIMULATE_H
#define BOARDGAMES_LCR_ODDS_SIMULATE_H

#include "lcr/odds/odds.h"
#include "lcr/odds/simulator/batch.h"

/* The quickest player that this processor has for the position. */
lcr_batch_player lcr_simulate_best_player(const lcr_position *position);

/* Fills in zeroed odds, for a position in which a turn can be played. */
boardgames_status lcr_simulate(lcr_odds *odds, const lcr_position *position, uint64_t games,
                               uint64_t seed, lcr_batch_player player, boardgames_job *job);

#endif
