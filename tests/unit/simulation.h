/* Goes behind the public call, which chooses the player of a batch by itself. */
#ifndef TESTS_UNIT_SIMULATION_H
#define TESTS_UNIT_SIMULATION_H

#include "support.h"

#include "lcr/odds/simulator/simulate.h"

static inline void start_roomy_job(boardgames_job *job, int threads)
{
    boardgames_job_start(job, &(boardgames_options){.memory_limit = SIZE_MAX, .threads = threads});
}

static inline lcr_odds *simulate_with(lcr_batch_player player, const lcr_position *position,
                                      uint64_t games, int threads)
{
    lcr_odds *odds = lcr_odds_new(position);
    boardgames_job job;
    start_roomy_job(&job, threads);
    assert_ok(lcr_simulate(&odds, position, 1, games, 7, player, &job));
    return odds;
}

#endif
