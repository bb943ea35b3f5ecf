/* The three public ways to get odds. */
#include "lcr/odds/exact/exact.h"
#include "lcr/odds/simulator/simulate.h"

#include <stdlib.h>

/* An estimate is only good to a few times, and a job should end before its time limit cuts it. */
static const double time_limit_margin = 4;
static const double target_seconds = 1;

static boardgames_status check(lcr_odds **out, const lcr_game *game)
{
    if (out)
        *out = NULL;
    if (!out || !game)
        return BOARDGAMES_ERR_ARGUMENT;
    if (game->table.rules & (LCR_RULE_WILD | LCR_RULE_DOT_OUT))
        return BOARDGAMES_ERR_STATE;
    return lcr_table_can_play(&game->table) || lcr_game_is_over(game) ? BOARDGAMES_OK
                                                                      : BOARDGAMES_ERR_STATE;
}

/* `games` is 0 for exact odds. */
static boardgames_status find_odds(lcr_odds **out, const lcr_game *game, uint64_t games,
                                   uint64_t seed, const boardgames_options *options)
{
    const lcr_position position = lcr_position_of(game);
    const bool is_over = lcr_game_is_over(game);
    if (games == 0 && !is_over &&
        !lcr_exact_fits(&position, boardgames_options_or_defaults(options).memory_limit))
        return BOARDGAMES_ERR_LIMIT;

    lcr_odds *odds = calloc(1, sizeof *odds + (size_t)position.players * sizeof *odds->seats);
    if (!odds)
        return BOARDGAMES_ERR_MEMORY;
    odds->players = position.players;

    boardgames_job job;
    boardgames_job_start(&job, options);
    boardgames_status status = job.status == BOARDGAMES_ERR_CANCELLED ? job.status : BOARDGAMES_OK;
    if (is_over) {
        odds->games = games;
        odds->seats[lcr_game_winner(game)] = (lcr_seat_odds){.chance = 1, .wins = games};
    } else if (status == BOARDGAMES_OK) {
        odds->roller = position.roller;
        status = games == 0 ? lcr_exact_solve(odds, &position, &job)
                            : lcr_simulate(odds, &position, games, seed, lcr_lanes_fastest(), &job);
    }
    if (status != BOARDGAMES_OK) {
        lcr_odds_free(odds);
        return status;
    }
    boardgames_job_finish(&job);
    *out = odds;
    return BOARDGAMES_OK;
}

boardgames_status lcr_odds_exact(lcr_odds **out, const lcr_game *game,
                                 const boardgames_options *options)
{
    const boardgames_status status = check(out, game);
    return status == BOARDGAMES_OK ? find_odds(out, game, 0, 0, options) : status;
}

boardgames_status lcr_odds_simulate(lcr_odds **out, const lcr_game *game, uint64_t games,
                                    uint64_t seed, const boardgames_options *options)
{
    const boardgames_status status = check(out, game);
    if (status != BOARDGAMES_OK)
        return status;
    if (games == 0)
        return BOARDGAMES_ERR_ARGUMENT;
    return games > LCR_ODDS_MAX_GAMES ? BOARDGAMES_ERR_LIMIT
                                      : find_odds(out, game, games, seed, options);
}

boardgames_status lcr_odds_compute(lcr_odds **out, const lcr_game *game, uint64_t seed,
                                   const boardgames_options *options)
{
    const boardgames_status status = check(out, game);
    if (status != BOARDGAMES_OK)
        return status;

    const boardgames_options limits = boardgames_options_or_defaults(options);
    const double allowed = limits.time_limit / time_limit_margin;
    const double seconds = allowed > 0 && allowed < target_seconds ? allowed : target_seconds;
    const lcr_position position = lcr_position_of(game);
    const bool is_exact =
        lcr_game_is_over(game) ||
        (lcr_exact_fits(&position, limits.memory_limit) && lcr_exact_seconds(&position) <= seconds);
    const uint64_t games =
        is_exact ? 0 : lcr_simulate_games_within(&position, (int)(1000 * seconds));
    return find_odds(out, game, games, seed, options);
}
