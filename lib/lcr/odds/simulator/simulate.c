/* Cuts a simulation into batches, shares them among threads and adds up their counts. */
#include "lcr/odds/simulator/simulate.h"

#include "core/allocator.h"
#include "core/platform.h"
#include "lcr/odds/simulator/lanes.h"

#include <string.h>

/* Long batches are the likeliest to be cut off, which tilts a sample of only a few. */
enum { MIN_FINISHED_PER_CUT_OFF = 4 };

static const double batch_seconds = 0.02;

typedef struct simulation {
    const lcr_position *positions;
    uint64_t position_count;
    boardgames_job *job;
    lcr_batch_player player;
    uint64_t seed;
    uint64_t games;
    uint64_t batch_games;
    uint64_t batches; /* of all the positions */
    char *scratch;    /* for each worker: a batch's lanes, its tally, its chips and its wins */
    size_t scratch_bytes;
    boardgames_spin_lock lock; /* guards the rest. Whole numbers add up the same in any order. */
    lcr_odds *const *odds;
    uint64_t finished_batches;
    uint64_t cut_off_batches;
} simulation;

lcr_batch_player lcr_simulate_best_player(const lcr_position *position)
{
    const lcr_batch_player lanes = lcr_lanes_kernel(position, lcr_lanes_widest_bits());
    if (lanes)
        return lanes;
    return position->rules == LCR_STANDARD_RULES ? lcr_quick_standard_play : lcr_reference_play;
}

size_t lcr_simulate_worker_bytes(const lcr_position *position)
{
    return BOARDGAMES_CACHE_LINE + lcr_lanes_bytes(position) + sizeof(lcr_tally) +
           (size_t)position->players * (sizeof(int) + sizeof(uint32_t));
}

/* A cache line of its own keeps a worker apart from the others, and aligns any vector. */
static char *scratch_of(const simulation *run, int worker)
{
    char *start = run->scratch + (size_t)worker * run->scratch_bytes;
    return start + (0 - (uintptr_t)start) % BOARDGAMES_CACHE_LINE;
}

static uint64_t games_per_batch(const lcr_position *position)
{
    const uint64_t wanted = lcr_estimate_games(position, batch_seconds, true); /* on any build */
    const uint64_t per_lane = 1 + wanted / LCR_BATCH_LANES;
    const int lane_bits = lcr_lane_bits(position);
    if (per_lane == 1 && lane_bits == 0)
        return 1 + wanted;
    /* The tally must have room for every length, and a large variant spreads them wide. */
    const bool has_few_lengths =
        lane_bits == 8 && (position->rules == LCR_STANDARD_RULES ||
                           position->total_chips + position->pot + position->players <= 64);
    const uint64_t most =
        has_few_lengths ? LCR_MAX_GAMES_PER_LANE : LCR_LONG_LENGTHS / LCR_BATCH_LANES;
    return LCR_BATCH_LANES * (per_lane < most ? per_lane : most);
}

static bool add_lengths(lcr_lengths *lengths, const lcr_tally *tally, uint64_t games)
{
    for (int i = 0; games > 0; i++) {
        const lcr_length length = lcr_tally_entry(tally, i);
        games -= length.games;
        if (length.games > 0 && !lcr_lengths_add(lengths, length))
            return false;
    }
    return true;
}

static void add_batch(simulation *run, lcr_odds *odds, const lcr_batch *batch,
                      const lcr_tally *tally)
{
    const uint64_t games = (uint64_t)batch->games;
    const uint64_t shortened = batch->position->shortens_outsize ? tally->outsize_games : 0;
    run->finished_batches++;
    odds->games += games;
    odds->unmeasured += shortened;
    for (int place = 0; place < odds->players; place++)
        odds->seats[place].wins += tally->wins[place];
    if (run->position_count == 1 && !add_lengths(&odds->lengths, tally, games - shortened))
        run->job->status = BOARDGAMES_ERR_MEMORY;
}

/* Ordinary games can be dropped with little harm, but one outsize game may outweigh all others. */
static void drop_batch(simulation *run, lcr_odds *odds, const lcr_tally *tally)
{
    run->cut_off_batches++;
    odds->unmeasured += tally->outsize_games;
}

static bool play_afresh(lcr_batch_player player, const lcr_batch *batch, lcr_tally *tally)
{
    const size_t players = (size_t)batch->position->players;
    memset(tally, 0, sizeof *tally);
    tally->wins = memset(batch->chips + players, 0, players * sizeof *tally->wins);
    return player(batch, tally);
}

/* The positions take turns, so that the time limit finds them about equally far on. */
static void play_batch(void *context, int worker, uint64_t task)
{
    simulation *run = context;
    const uint64_t index = task / run->position_count;
    const uint64_t games_left = run->games - index * run->batch_games;
    if (worker == BOARDGAMES_CALLER)
        boardgames_job_advance(run->job, (double)task / (double)run->batches);

    char *scratch = scratch_of(run, worker);
    lcr_tally *tally = (void *)(scratch + lcr_lanes_bytes(run->positions));
    const lcr_batch batch = {
        .position = &run->positions[task % run->position_count],
        .seed = run->seed + index * LCR_BATCH_SEED_STEPS * BOARDGAMES_SPLITMIX_STEP,
        .games = (int)(games_left < run->batch_games ? games_left : run->batch_games),
        .chips = (void *)(tally + 1),
        .seat_lanes = scratch,
        .job = run->job,
        .worker = worker,
    };
    const bool finished =
        play_afresh(run->player, &batch, tally) ||
        (run->job->status == BOARDGAMES_OK && play_afresh(lcr_reference_play, &batch, tally));

    lcr_odds *odds = run->odds[task % run->position_count];
    boardgames_lock(&run->lock);
    if (finished)
        add_batch(run, odds, &batch, tally);
    else
        drop_batch(run, odds, tally);
    boardgames_unlock(&run->lock);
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

boardgames_status lcr_simulate(lcr_odds *const *odds, const lcr_position *positions, int count,
                               uint64_t games, uint64_t seed, lcr_batch_player player,
                               boardgames_job *job)
{
    simulation run = {
        .positions = positions,
        .position_count = (uint64_t)count,
        .job = job,
        .player = player,
        .seed = boardgames_splitmix_next(&seed), /* so that no two seeds share batches by design */
        .games = games,
        .batch_games = games_per_batch(positions),
        .scratch_bytes = lcr_simulate_worker_bytes(positions),
        .odds = odds,
    };
    run.batches = (games + run.batch_games - 1) / run.batch_games * run.position_count;
    const size_t fitting = job->options.memory_limit / run.scratch_bytes;
    const uint64_t useful = run.batches < fitting ? run.batches : fitting;
    const int workers =
        useful < (uint64_t)job->options.threads ? (int)useful : job->options.threads;
    if (workers < 1)
        return BOARDGAMES_ERR_LIMIT;
    run.scratch = boardgames_malloc((size_t)workers * run.scratch_bytes);
    if (!run.scratch)
        return BOARDGAMES_ERR_MEMORY;

    const boardgames_status status =
        boardgames_job_run(job, workers, run.batches, play_batch, &run);
    boardgames_free(run.scratch);
    if (status != BOARDGAMES_OK && status != BOARDGAMES_ERR_LIMIT)
        return status;
    for (int i = 0; i < count; i++) {
        if (odds[i]->games == 0 ||
            run.finished_batches < MIN_FINISHED_PER_CUT_OFF * run.cut_off_batches)
            return BOARDGAMES_ERR_LIMIT;
        sum_up(odds[i]);
    }
    return BOARDGAMES_OK;
}
