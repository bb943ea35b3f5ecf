/* The public ways to get odds. */
#include "lcr/odds/methods.h"

#include "core/min_max.h"
#include "core/platform.h"
#include "lcr/odds/exact/exact.h"
#include "lcr/odds/simulator/estimate.h"
#include "lcr/odds/simulator/simulate.h"

#include <stdlib.h>

/* An estimate is only good to a few times, and a job should end before its time limit cuts it. */
static const double time_limit_margin = 4;
static const double target_seconds = 1;

double lcr_odds_budget(const boardgames_options *options)
{
    const double allowed = boardgames_options_or_defaults(options).time_limit / time_limit_margin;
    return allowed > 0 && allowed < target_seconds ? allowed : target_seconds;
}

void lcr_odds_start_job(boardgames_job *job, const boardgames_options *options)
{
    boardgames_job_start(job, options);
    /* More threads than cores would leave more batches half done at the time limit. */
    if (options && options->threads > 1)
        job->options.threads = boardgames_min(job->options.threads, boardgames_core_count());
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

/* `games` is 0 for exact odds. */
static boardgames_status find_odds(lcr_odds **out, const lcr_game *game, lcr_position position,
                                   uint64_t games, uint64_t seed, const boardgames_options *options)
{
    const bool is_over = lcr_game_is_over(game);
    if (games == 0 &&
        lcr_odds_exact_memory(game) > boardgames_options_or_defaults(options).memory_limit)
        return position.rules == LCR_STANDARD_RULES ? BOARDGAMES_ERR_LIMIT : BOARDGAMES_ERR_STATE;

    lcr_odds *odds = calloc(1, sizeof *odds + (size_t)position.players * sizeof *odds->seats);
    if (!odds)
        return BOARDGAMES_ERR_MEMORY;
    odds->players = position.players;
    odds->roller = is_over ? 0 : position.roller;

    boardgames_job job;
    lcr_odds_start_job(&job, options);
    boardgames_status status = BOARDGAMES_OK;
    if (job.status == BOARDGAMES_ERR_CANCELLED)
        status = BOARDGAMES_ERR_CANCELLED;
    else if (is_over)
        status = tell_winner(odds, lcr_game_winner(game), games);
    else if (games == 0)
        status = lcr_exact_solve(odds, &position, &job);
    else
        status =
            lcr_simulate(odds, &position, games, seed, lcr_simulate_best_player(&position), &job);
    if (status != BOARDGAMES_OK) {
        lcr_odds_free(odds);
        return status;
    }
    boardgames_job_finish(&job);
    *out = odds;
    return BOARDGAMES_OK;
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
    return status == BOARDGAMES_OK ? find_odds(out, game, lcr_position_of(game), 0, 0, options)
                                   : status;
}

boardgames_status lcr_odds_simulate(lcr_odds **out, const lcr_game *game, uint64_t games,
                                    uint64_t seed, const boardgames_options *options)
{
    const boardgames_status status = check(out, game);
    if (status != BOARDGAMES_OK)
        return status;
    if (games == 0)
        return BOARDGAMES_ERR_ARGUMENT;
    return games > LCR_ODDS_MAX_GAMES
               ? BOARDGAMES_ERR_LIMIT
               : find_odds(out, game, lcr_position_of(game), games, seed, options);
}

boardgames_status lcr_odds_compute(lcr_odds **out, const lcr_game *game, uint64_t seed,
                                   const boardgames_options *options)
{
    const boardgames_status status = check(out, game);
    if (status != BOARDGAMES_OK)
        return status;

    const double seconds = lcr_odds_budget(options);
    lcr_position position = lcr_position_of(game);
    position.patience = lcr_estimate_patience(&position, seconds);
    const bool is_exact =
        lcr_game_is_over(game) ||
        (lcr_exact_bytes(&position) <= boardgames_options_or_defaults(options).memory_limit &&
         lcr_exact_seconds(&position) <= seconds);
    return find_odds(out, game, position, is_exact ? 0 : lcr_estimate_games(&position, seconds),
                     seed, options);
}
