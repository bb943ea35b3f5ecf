/* Cuts a simulation into batches, shares them among threads and adds up their counts. */
#include "lcr/odds/simulator/simulate.h"

#include "lcr/odds/simulator/plain.h"

#include <stdlib.h>
#include <string.h>

enum {
    LANE_TURNS_PER_MILLISECOND = 1000000,
    PLAIN_TURNS_PER_MILLISECOND = 50000,
    BATCH_MILLISECONDS = 20,
    /* Long batches are the likeliest to be cut off, which tilts a sample of only a few. */
    MIN_FINISHED_PER_CUT_OFF = 4
};

/* One thread's counts. Whole numbers add up the same in any order. */
typedef struct tally {
    uint64_t games;
    uint64_t rolls;
    uint64_t squared_rolls_low;
    uint64_t squared_rolls_high;
    uint64_t finished_batches;
    uint64_t cut_off_batches;
    uint64_t wins[]; /* then a batch's wins, then the plain player's chips */
} tally;

typedef struct simulation {
    const lcr_position *position;
    boardgames_job *job;
    lcr_batch_player lanes;
    uint64_t seed;
    uint64_t games;
    uint64_t batch_games;
    char *tallies;
    size_t tally_bytes;
} simulation;

uint64_t lcr_simulate_games_within(const lcr_position *position, int milliseconds)
{
    const uint64_t turns =
        lcr_lanes_can_take(position) ? LANE_TURNS_PER_MILLISECOND : PLAIN_TURNS_PER_MILLISECOND;
    const uint64_t games = turns * (uint64_t)milliseconds / lcr_position_turns(position);
    uint64_t round_number = 1;
    while (round_number <= games / 10)
        round_number *= 10;
    return games > 0 ? games - games % round_number : 1;
}

static uint64_t games_per_batch(const lcr_position *position)
{
    const uint64_t wanted = lcr_simulate_games_within(position, BATCH_MILLISECONDS);
    const uint64_t per_lane = 1 + wanted / LCR_BATCH_LANES;
    if (per_lane == 1 && !lcr_lanes_can_take(position))
        return 1 + wanted;
    return LCR_BATCH_LANES *
           (per_lane < LCR_MAX_GAMES_PER_LANE ? per_lane : LCR_MAX_GAMES_PER_LANE);
}

static tally *tally_of(const simulation *run, int worker)
{
    return (void *)(run->tallies + (size_t)worker * run->tally_bytes);
}

static void add_squares(tally *sums, uint64_t squares)
{
    sums->squared_rolls_low += squares;
    sums->squared_rolls_high += sums->squared_rolls_low < squares;
}

static lcr_batch_result empty_result(tally *sums, size_t players)
{
    return (lcr_batch_result){.wins = memset(sums->wins + players, 0, players * sizeof(uint32_t))};
}

static void play_batch(void *context, int worker, uint64_t index)
{
    const simulation *run = context;
    const size_t players = (size_t)run->position->players;
    const uint64_t games_left = run->games - index * run->batch_games;
    const lcr_batch batch = {
        .position = run->position,
        .seed = run->seed + index * LCR_BATCH_SEED_STEPS * BOARDGAMES_SPLITMIX_STEP,
        .games = (int)(games_left < run->batch_games ? games_left : run->batch_games),
        .job = run->job,
        .worker = worker,
    };
    if (worker == BOARDGAMES_CALLER)
        boardgames_job_advance(run->job, 1 - (double)games_left / (double)run->games);

    tally *sums = tally_of(run, worker);
    lcr_batch_result result = empty_result(sums, players);
    if (!run->lanes || !run->lanes(&batch, &result)) {
        result = empty_result(sums, players);
        if (!lcr_plain_play(&batch, &result, (int *)(result.wins + players))) {
            sums->cut_off_batches++;
            return;
        }
    }
    sums->finished_batches++;
    sums->games += (uint64_t)batch.games;
    sums->rolls += result.rolls;
    add_squares(sums, result.squared_rolls);
    for (size_t place = 0; place < players; place++)
        sums->wins[place] += result.wins[place];
}

/* False if the finished batches are no fair sample. */
static bool sum_up(lcr_odds *odds, const simulation *run, int workers)
{
    tally all = {0};
    for (int worker = 0; worker < workers; worker++) {
        const tally *sums = tally_of(run, worker);
        all.games += sums->games;
        all.rolls += sums->rolls;
        all.squared_rolls_high += sums->squared_rolls_high;
        add_squares(&all, sums->squared_rolls_low);
        all.finished_batches += sums->finished_batches;
        all.cut_off_batches += sums->cut_off_batches;
        for (int place = 0; place < odds->players; place++)
            odds->seats[place].wins += sums->wins[place];
    }
    if (all.games == 0 || all.finished_batches < MIN_FINISHED_PER_CUT_OFF * all.cut_off_batches)
        return false;

    const double games = (double)all.games;
    const double squares = (double)all.squared_rolls_high * 0x1p64 + (double)all.squared_rolls_low;
    odds->games = all.games;
    odds->mean_rolls = (double)all.rolls / games;
    odds->rolls_variance = squares / games - odds->mean_rolls * odds->mean_rolls;
    for (int place = 0; place < odds->players; place++)
        odds->seats[place].chance = (double)odds->seats[place].wins / games;
    return true;
}

boardgames_status lcr_simulate(lcr_odds *odds, const lcr_position *position, uint64_t games,
                               uint64_t seed, lcr_batch_player lanes, boardgames_job *job)
{
    const size_t bytes_per_player = sizeof(uint64_t) + sizeof(uint32_t) + sizeof(int);
    simulation run = {
        .position = position,
        .job = job,
        .lanes = lcr_lanes_can_take(position) ? lanes : NULL,
        .seed = boardgames_splitmix_next(&seed), /* so that no two seeds share batches by design */
        .games = games,
        .batch_games = games_per_batch(position),
        .tally_bytes =
            sizeof(tally) + (size_t)position->players * bytes_per_player + BOARDGAMES_CACHE_LINE,
    };
    const uint64_t batches = (games + run.batch_games - 1) / run.batch_games;
    const size_t fitting = job->options.memory_limit / run.tally_bytes;
    const uint64_t useful = batches < fitting ? batches : fitting;
    const int workers =
        useful < (uint64_t)job->options.threads ? (int)useful : job->options.threads;
    if (workers < 1)
        return BOARDGAMES_ERR_LIMIT;
    run.tallies = calloc((size_t)workers, run.tally_bytes);
    if (!run.tallies)
        return BOARDGAMES_ERR_MEMORY;

    boardgames_status status = boardgames_job_run(job, workers, batches, play_batch, &run);
    if (status != BOARDGAMES_ERR_CANCELLED)
        status = sum_up(odds, &run, workers) ? BOARDGAMES_OK : BOARDGAMES_ERR_LIMIT;
    free(run.tallies);
    return status;
}
