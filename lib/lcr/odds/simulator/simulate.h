#ifndef BOARDGAMES_LCR_ODDS_SIMULATE_H
#define BOARDGAMES_LCR_ODDS_SIMULATE_H

#include "lcr/odds/odds.h"
#include "lcr/odds/simulator/batch.h"

/* Roughly the games that one core plays in that time, as a round number and at least 1. */
uint64_t lcr_estimate_games(const lcr_position *position, double seconds, bool has_vectors);

/* The memory that each thread of a simulation takes. */
size_t lcr_simulate_worker_bytes(const lcr_position *position);

/* The quickest player that this processor has for the position. */
lcr_batch_player lcr_simulate_best_player(const lcr_position *position);

/*
 * Fills in new odds for each of some positions, which are alike in size and can be played. All get
 * the same dice. Only a lone position has its lengths counted.
 */
boardgames_status lcr_simulate(lcr_odds *const *odds, const lcr_position *positions, int count,
                               uint64_t games, uint64_t seed, lcr_batch_player player,
                               boardgames_job *job);

#endif
