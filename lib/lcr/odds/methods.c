/* The public ways to get odds. */
#include "core/allocator.h"
#include "core/cgroup.h"
#include "core/platform.h"
#include "lcr/match.h"
#include "lcr/odds/exact/exact.h"
#include "lcr/odds/simulator/lanes.h"
#include "lcr/odds/simulator/simulate.h"

#include <math.h>

/* An estimate is only good to a few times, and a job should end before its time limit cuts it. */
static const double time_limit_margin = 4;
static const double target_seconds = 1;
/* A planned job that was held up past its limit may take this much more, for a small sample. */
static const double least_overtime_seconds = 0.002;
static const double overtime_share_of_plan = 0.125;
/* By the clock it aims at no more than this, on a host up to so many times as slow as planned. */
static const double overtime_share_of_limit = 1.0 / 3;
static const double slowest_host = 1000;
/* A job that plans more time lets the pot grow this much further before a game is outsize. */
static const double extra_pot_per_second = 400;
/* Rating victims needs only winners, not lengths, so it can shorten games far sooner. */
enum { MOST_POT_FOR_VICTIMS = 100 };

/* A small job on one thread fits any container, and takes less time than looking that up. */
static boardgames_options limits_for(const boardgames_options *options, uint64_t job_bytes)
{
    const uint64_t small_job_bytes = 1 << 20;
    boardgames_options limits = boardgames_options_or_defaults(options);
    const bool is_small = job_bytes <= small_job_bytes && limits.threads == 1;
    if (limits.memory_limit == 0)
        limits.memory_limit = is_small ? PTRDIFF_MAX : boardgames_default_memory();
    return limits;
}

static double seconds_to_plan(const boardgames_options *limits)
{
    const double allowed = limits->time_limit / time_limit_margin;
    return allowed > 0 && allowed < target_seconds ? allowed : target_seconds;
}

static int most_pot_within(const boardgames_options *limits)
{
    return LCR_WILD_MAX_CHIPS + (int)lround(extra_pot_per_second * seconds_to_plan(limits));
}

static uint64_t games_to_plan(const lcr_position *position, double seconds)
{
    const bool has_vectors = LCR_BUILT_VECTOR_BITS > 0;
    return lcr_estimate_games(position, seconds, has_vectors);
}

static boardgames_status check(lcr_odds **out, const lcr_game *game)
{
    if (out)
        *out = NULL;
    if (!out || !game)
        return BOARDGAMES_ERR_ARGUMENT;
    return lcr_table_can_play(&game->table) || lcr_game_is_over(game) ? BOARDGAMES_OK
                                                                      : BOARDGAMES_ERR_STATE;
}

static boardgames_status tell_winner(lcr_odds *odds, int winner, uint64_t games)
{
    odds->games = games;
    odds->seats[winner] = (lcr_seat_odds){.chance = 1, .wins = games};
    return games == 0 || lcr_lengths_add(&odds->lengths, (lcr_length){.games = games})
               ? BOARDGAMES_OK
               : BOARDGAMES_ERR_MEMORY;
}

/* More threads than cores would leave more batches half done at the time limit. */
static int usable_threads(int wanted)
{
    const double most = wanted > 0 ? wanted : ceil(boardgames_cgroup_cores(""));
    return most == 1 ? 1 : (int)fmin(most, boardgames_core_count());
}

typedef struct odds_request {
    const lcr_position *positions;
    int count;
    uint64_t games; /* for each position; 0 for exact odds */
    uint64_t seed;
    bool is_planned; /* the caller left the size of the job to us */
} odds_request;

/* The games for each position in so many seconds. One game would rate every victim as 0 or 1. */
static uint64_t games_for_each(odds_request asked, double seconds)
{
    const uint64_t games = games_to_plan(asked.positions, seconds / asked.count);
    return games == 1 && asked.count > 1 ? 2 : games;
}

static void discard_odds(lcr_odds **odds, int count)
{
    for (int i = 0; i < count; i++) {
        lcr_odds_free(odds[i]);
        odds[i] = NULL;
    }
}

/* Fills in `odds`, which start as NULL and stay so on failure. */
static boardgames_status try_odds(lcr_odds **odds, odds_request asked, boardgames_job *job)
{
    const lcr_position *positions = asked.positions;
    const bool is_over = positions->winner != LCR_NO_WINNER;
    boardgames_status status =
        job->status == BOARDGAMES_ERR_CANCELLED ? BOARDGAMES_ERR_CANCELLED : BOARDGAMES_OK;
    for (int i = 0; status == BOARDGAMES_OK && i < asked.count; i++) {
        odds[i] = lcr_odds_new(&positions[i]);
        if (!odds[i])
            status = BOARDGAMES_ERR_MEMORY;
        else if (is_over)
            status = tell_winner(odds[i], positions->winner, asked.games);
    }
    if (status == BOARDGAMES_OK && !is_over)
        status = asked.games == 0
                     ? lcr_exact_solve(*odds, positions, job)
                     : lcr_simulate(odds, positions, asked.count, asked.games, asked.seed,
                                    lcr_simulate_best_player(positions), job);

    if (status != BOARDGAMES_OK)
        discard_odds(odds, asked.count);
    return status;
}

/* Cuts a request down to the games that fit in so many seconds, by timing some on other dice. */
static boardgames_status fit_to_host(lcr_odds **odds, odds_request *asked, double seconds,
                                     boardgames_job *job)
{
    const double trial_share = 1.0 / 8; /* of the games or of the time, whichever comes first */
    odds_request trial = *asked;
    trial.seed = ~asked->seed;
    for (trial.games = 1;; trial.games *= 2) {
        const double started = boardgames_now();
        const boardgames_status status = try_odds(odds, trial, job);
        discard_odds(odds, trial.count);
        const double share = boardgames_seconds_since(started) / seconds;
        if (share > trial_share)
            asked->games = (uint64_t)fmin((double)trial.games / share, (double)asked->games);
        if (status != BOARDGAMES_OK || (double)trial.games >= trial_share * (double)asked->games)
            return status;
    }
}

/* Its size is settled first, and no clock cuts its games off, so the sample is always fair. */
static boardgames_status sample_in_overtime(lcr_odds **odds, odds_request asked,
                                            boardgames_job *job)
{
    const double planned =
        fmax(least_overtime_seconds, overtime_share_of_plan * seconds_to_plan(&job->options));
    const double share =
        fmin(overtime_share_of_limit * job->options.time_limit, slowest_host * planned);
    const double allowed = fmax(least_overtime_seconds, share);
    if (games_to_plan(asked.positions, allowed / asked.count) == 1)
        return BOARDGAMES_ERR_LIMIT; /* the estimate is 1 even if one game takes far too long */
    asked.games = games_for_each(asked, planned);
    job->options.time_limit = 0;
    job->status = BOARDGAMES_OK;
    const boardgames_status status = fit_to_host(odds, &asked, allowed, job);
    if (status != BOARDGAMES_OK)
        return status;
    /* A pause in the trial, or the lack of a clock, would seem slower than any host. */
    const uint64_t fewest = games_for_each(asked, allowed / slowest_host);
    asked.games = asked.games > fewest ? asked.games : fewest;
    return try_odds(odds, asked, job);
}

static boardgames_status find_odds(lcr_odds **odds, odds_request asked, boardgames_options limits)
{
    limits.threads = usable_threads(limits.threads);
    boardgames_job job;
    boardgames_job_start(&job, &limits);
    boardgames_status status = try_odds(odds, asked, &job);
    if (asked.is_planned && status == BOARDGAMES_ERR_LIMIT)
        status = sample_in_overtime(odds, asked, &job);
    return boardgames_job_end(&job, status);
}

uint64_t lcr_odds_exact_memory(const lcr_game *game)
{
    if (!game || !lcr_table_can_play(&game->table))
        return 0;
    const lcr_position position = lcr_position_of(game);
    return lcr_exact_bytes(&position);
}

boardgames_status lcr_odds_exact(lcr_odds **out, const lcr_game *game,
                                 const boardgames_options *options)
{
    const boardgames_status status = check(out, game);
    if (status != BOARDGAMES_OK)
        return status;
    const lcr_position position = lcr_position_of(game);
    if (position.rules != LCR_STANDARD_RULES && !lcr_game_is_over(game))
        return BOARDGAMES_ERR_STATE;
    const uint64_t bytes = lcr_odds_exact_memory(game);
    const boardgames_options limits = limits_for(options, bytes);
    if (bytes > limits.memory_limit)
        return BOARDGAMES_ERR_LIMIT;
    return find_odds(out, (odds_request){&position, .count = 1}, limits);
}

boardgames_status lcr_odds_simulate(lcr_odds **out, const lcr_game *game, uint64_t games,
                                    uint64_t seed, const boardgames_options *options)
{
    const boardgames_status status = check(out, game);
    if (status != BOARDGAMES_OK)
        return status;
    if (games == 0)
        return BOARDGAMES_ERR_ARGUMENT;
    if (games > LCR_ODDS_MAX_GAMES)
        return BOARDGAMES_ERR_LIMIT;
    lcr_position position = lcr_position_of(game);
    const boardgames_options limits = limits_for(options, lcr_simulate_worker_bytes(&position));
    position.most_pot = most_pot_within(&limits);
    return find_odds(out, (odds_request){&position, 1, games, seed, .is_planned = false}, limits);
}

boardgames_status lcr_odds_compute(lcr_odds **out, const lcr_game *game, uint64_t seed,
                                   const boardgames_options *options)
{
    const boardgames_status status = check(out, game);
    if (status != BOARDGAMES_OK)
        return status;

    lcr_position position = lcr_position_of(game);
    const bool is_over = lcr_game_is_over(game);
    const uint64_t exact_bytes = is_over ? 0 : lcr_exact_bytes(&position);
    const boardgames_options limits = limits_for(
        options, exact_bytes < UINT64_MAX ? exact_bytes : lcr_simulate_worker_bytes(&position));
    const double seconds = seconds_to_plan(&limits);
    position.most_pot = most_pot_within(&limits);
    position.shortens_outsize = true;
    const bool is_exact =
        is_over || (exact_bytes <= limits.memory_limit && lcr_exact_seconds(&position) <= seconds);
    const uint64_t games = is_exact ? 0 : games_to_plan(&position, seconds);
    return find_odds(out, (odds_request){&position, 1, games, seed, .is_planned = true}, limits);
}

/* For each seat that a Wild can rob. These would be too much for a microcontroller's stack. */
typedef struct victim_choices {
    lcr_game *copies[LCR_WILD_MAX_PLAYERS];
    lcr_odds *odds[LCR_WILD_MAX_PLAYERS];
    lcr_position positions[LCR_WILD_MAX_PLAYERS];
} victim_choices;

boardgames_status lcr_odds_rate_victims(double *chances, int count, const lcr_match *match,
                                        uint64_t games, uint64_t seed,
                                        const boardgames_options *options)
{
    const lcr_game *game = lcr_match_game(match);
    if (!chances || !game || count < game->table.players)
        return BOARDGAMES_ERR_ARGUMENT;
    if (lcr_match_usual_victim(match) < 0)
        return BOARDGAMES_ERR_STATE;

    /* Each choice has odds and a copy of the game, whose seats take less room than their save. */
    const size_t players = (size_t)game->table.players;
    const size_t choice_bytes =
        sizeof *game + lcr_game_save(game, NULL, 0) + 2 * players * sizeof(lcr_seat_odds);
    const size_t bytes = sizeof(victim_choices) + (players - 1) * choice_bytes;
    boardgames_options limits = limits_for(options, bytes);
    if (games > LCR_ODDS_MAX_GAMES || limits.memory_limit < bytes)
        return BOARDGAMES_ERR_LIMIT;
    limits.memory_limit -= bytes;

    victim_choices *each = boardgames_calloc(1, sizeof *each);
    if (!each)
        return BOARDGAMES_ERR_MEMORY;
    int choices = 0;
    boardgames_status status = BOARDGAMES_OK;
    for (int seat = 0; status == BOARDGAMES_OK && seat < game->table.players; seat++)
        if (lcr_match_can_rob(match, seat))
            status = lcr_match_game_if_robbed(&each->copies[choices++], match, seat);
    for (int i = 0; status == BOARDGAMES_OK && i < choices; i++) {
        each->positions[i] = lcr_position_of(each->copies[i]);
        each->positions[i].most_pot = MOST_POT_FOR_VICTIMS;
        each->positions[i].shortens_outsize = games == 0;
    }
    odds_request asked = {each->positions, choices, games, seed, .is_planned = games == 0};
    if (status == BOARDGAMES_OK && asked.is_planned)
        asked.games = games_for_each(asked, seconds_to_plan(&limits));
    if (status == BOARDGAMES_OK)
        status = find_odds(each->odds, asked, limits);

    for (int seat = 0, i = 0; status == BOARDGAMES_OK && seat < game->table.players; seat++)
        chances[seat] = lcr_match_can_rob(match, seat)
                            ? lcr_odds_win(each->odds[i++], lcr_game_last_seat(game))
                            : (double)NAN;
    discard_odds(each->odds, choices);
    for (int i = 0; i < choices; i++)
        lcr_game_free(each->copies[i]);
    boardgames_free(each);
    return status;
}
