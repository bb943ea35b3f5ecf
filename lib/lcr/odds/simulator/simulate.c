/* Cuts a simulation into batches, shares them among threads and adds up their counts. */
#include "lcr/odds/simulator/simulate.h"

#include "core/platform.h"
#include "lcr/odds/simulator/estimate.h"
#include "lcr/odds/simulator/lanes.h"
#include "lcr/odds/simulator/plain.h"

#include <stdlib.h>

/* Long batches are the likeliest to be cut off, which tilts a sample of only a few. */
enum { MIN_FINISHED_PER_CUT_OFF = 4 };

static const double batch_seconds = 0.02;

typedef struct batch_run {
    const lcr_simulation *simulation;
    boardgames_job *job;
    uint64_t seed;
    uint64_t batch_games;
    uint64_t tasks;
    char *scratch; /* for each worker, a batch's chips and then its wins */
    size_t scratch_bytes;
    atomic_flag lock; /* guards the rest, and the calls of add_batch */
    uint64_t finished_batches;
    uint64_t cut_off_batches;
} batch_run;

lcr_batch_player lcr_simulate_best_player(const lcr_position *position)
{
    const lcr_batch_player lanes = lcr_lanes_can_take(position) ? lcr_lanes_widest() : NULL;
    if (lanes)
        return lanes;
    return position->rules == LCR_STANDARD_RULES ? lcr_scalar_play : lcr_plain_play;
}

static uint64_t games_per_batch(const lcr_position *position)
{
    const uint64_t wanted = lcr_estimate_games(position, batch_seconds);
    const uint64_t per_lane = 1 + wanted / LCR_BATCH_LANES;
    const bool has_lanes = lcr_lanes_can_take(position);
    if (per_lane == 1 && !has_lanes)
        return 1 + wanted;
    /* The tally must have room for every length, and the variants spread theirs wide. */
    const bool has_few_lengths =
        has_lanes && (position->rules == LCR_STANDARD_RULES ||
                      (position->total_chips + position->pot <= 64 && position->players <= 20));
    const uint64_t most =
        has_few_lengths ? LCR_MAX_GAMES_PER_LANE : LCR_LONG_LENGTHS / LCR_BATCH_LANES;
    return LCR_BATCH_LANES * (per_lane < most ? per_lane : most);
}

/* The positions take turns, so that the time limit finds them about equally far on. */
static void play_task(void *context, int worker, uint64_t task)
{
    batch_run *run = context;
    const lcr_simulation *simulation = run->simulation;
    const uint64_t index = task / (uint64_t)simulation->position_count;
    const uint64_t games_left = simulation->games - index * run->batch_games;
    if (worker == BOARDGAMES_CALLER)
        boardgames_job_advance(run->job, (double)task / (double)run->tasks);

    const lcr_batch batch = {
        .position = &simulation->positions[task % (uint64_t)simulation->position_count],
        .seed = run->seed + index * LCR_BATCH_SEED_STEPS * BOARDGAMES_SPLITMIX_STEP,
        .games = (int)(games_left < run->batch_games ? games_left : run->batch_games),
        .chips = (void *)(run->scratch + (size_t)worker * run->scratch_bytes),
        .job = run->job,
        .worker = worker,
    };
    lcr_tally tally = {.wins = (void *)(batch.chips + batch.position->players)};
    const bool finished = lcr_batch_play_afresh(simulation->player, &batch, &tally) ||
                          lcr_batch_play_afresh(lcr_plain_play, &batch, &tally);

    boardgames_lock(&run->lock);
    if (finished)
        simulation->add_batch(simulation->context, &batch, &tally);
    run->finished_batches += finished;
    run->cut_off_batches += !finished;
    boardgames_unlock(&run->lock);
}

boardgames_status lcr_simulation_run(const lcr_simulation *simulation, boardgames_job *job)
{
    uint64_t seed = simulation->seed;
    batch_run run = {
        .simulation = simulation,
        .job = job,
        .seed = boardgames_splitmix_next(&seed), /* so that no two seeds share batches by design */
        .batch_games = games_per_batch(simulation->positions),
        .scratch_bytes = (size_t)simulation->positions->players * (sizeof(uint32_t) + sizeof(int)) +
                         BOARDGAMES_CACHE_LINE,
        .lock = ATOMIC_FLAG_INIT,
    };
    run.tasks = (simulation->games + run.batch_games - 1) / run.batch_games *
                (uint64_t)simulation->position_count;
    const size_t fitting = job->options.memory_limit / run.scratch_bytes;
    const uint64_t useful = run.tasks < fitting ? run.tasks : fitting;
    const int workers =
        useful < (uint64_t)job->options.threads ? (int)useful : job->options.threads;
    if (workers < 1)
        return BOARDGAMES_ERR_LIMIT;
    run.scratch = malloc((size_t)workers * run.scratch_bytes);
    if (!run.scratch)
        return BOARDGAMES_ERR_MEMORY;

    const boardgames_status status = boardgames_job_run(job, workers, run.tasks, play_task, &run);
    free(run.scratch);
    if (status != BOARDGAMES_OK && status != BOARDGAMES_ERR_LIMIT)
        return status;
    const bool is_fair = run.finished_batches > 0 &&
                         run.finished_batches >= MIN_FINISHED_PER_CUT_OFF * run.cut_off_batches;
    return is_fair ? BOARDGAMES_OK : BOARDGAMES_ERR_LIMIT;
}

/* Whole numbers add up the same in any order. */
static void add_to_odds(void *context, const lcr_batch *batch, const lcr_tally *tally)
{
    lcr_odds *odds = context;
    odds->games += (uint64_t)batch->games;
    for (int place = 0; place < odds->players; place++)
        odds->seats[place].wins += tally->wins[place];
    for (int i = 0, counted = 0; counted < batch->games; i++) {
        const lcr_length length = lcr_tally_entry(tally, i);
        counted += (int)length.games;
        if (length.games > 0 && !lcr_lengths_add(&odds->lengths, length))
            batch->job->status = BOARDGAMES_ERR_MEMORY;
    }
}

static void sum_up(lcr_odds *odds)
{
    const double games = (double)odds->games;
    for (int place = 0; place < odds->players; place++)
        odds->seats[place].chance = (double)odds->seats[place].wins / games;

    const lcr_length *sorted = odds->lengths.sorted;
    double rolls = 0;
    for (size_t i = 0; i < odds->lengths.count; i++)
        rolls += (double)sorted[i].games * (double)sorted[i].rolls;
    odds->mean_rolls = rolls / games;
    for (size_t i = 0; i < odds->lengths.count; i++) {
        const double deviation = (double)sorted[i].rolls - odds->mean_rolls;
        odds->rolls_variance += (double)sorted[i].games / games * deviation * deviation;
    }
}

boardgames_status lcr_simulate(lcr_odds *odds, const lcr_position *position, uint64_t games,
                               uint64_t seed, lcr_batch_player player, boardgames_job *job)
{
    const lcr_simulation simulation = {position, 1, games, seed, player, add_to_odds, odds};
    const boardgames_status status = lcr_simulation_run(&simulation, job);
    if (status == BOARDGAMES_OK)
        sum_up(odds);
    return status;
}
