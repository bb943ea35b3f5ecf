#ifndef BOARDGAMES_LCR_ODDS_SIMULATE_H
#define BOARDGAMES_LCR_ODDS_SIMULATE_H

#include "lcr/odds/odds.h"
#include "lcr/odds/simulator/batch.h"

/* The quickest player that this processor has for the position. */
lcr_batch_player lcr_simulate_best_player(const lcr_position *position);

/* The same games from each of some positions, which are alike in size. A turn can be played. */
typedef struct lcr_simulation {
    const lcr_position *positions;
    int position_count;
    uint64_t games; /* for each */
    uint64_t seed;
    lcr_batch_player player;
    /* Hears of one finished batch at a time, in any order. It may set the job's status. */
    void (*add_batch)(void *context, const lcr_batch *batch, const lcr_tally *tally);
    void *context;
} lcr_simulation;

/* Succeeds at the time limit too, if the finished batches are a fair sample. */
boardgames_status lcr_simulation_run(const lcr_simulation *simulation, boardgames_job *job);

/* Fills in zeroed odds, for a position in which a turn can be played. */
boardgames_status lcr_simulate(lcr_odds *odds, const lcr_position *position, uint64_t games,
                               uint64_t seed, lcr_batch_player player, boardgames_job *job);

#endif
