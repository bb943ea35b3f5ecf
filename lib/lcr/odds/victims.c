/* Rates a Wild's victims, by playing out the position that each one leaves with the same dice. */
#include "lcr/match.h"
#include "lcr/odds/methods.h"
#include "lcr/odds/simulator/estimate.h"
#include "lcr/odds/simulator/simulate.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct choice {
    int victim;
    int chips[LCR_WILD_MAX_PLAYERS];
    uint64_t games;
    uint64_t wins;
} choice;

typedef struct choices {
    lcr_position positions[LCR_WILD_MAX_PLAYERS];
    int count;
    choice each[];
} choices;

static boardgames_status list_choices(choices *list, const lcr_match *match, int players)
{
    for (int seat = 0; seat < players; seat++) {
        if (!lcr_match_can_rob(match, seat))
            continue;
        lcr_game *game = NULL;
        const boardgames_status status = lcr_match_game_if_robbed(&game, match, seat);
        if (status != BOARDGAMES_OK)
            return status;
        choice *added = &list->each[list->count];
        lcr_position *position = &list->positions[list->count++];
        added->victim = seat;
        *position = lcr_position_of(game);
        position->chips = memcpy(added->chips, position->chips, (size_t)players * sizeof(int));
        position->patience = lcr_estimate_patience(position, 0); /* no length is asked for */
        lcr_game_free(game);
    }
    return BOARDGAMES_OK;
}

/* The roller has just played, so its place is the last. */
static void count_wins(void *context, const lcr_batch *batch, const lcr_tally *tally)
{
    choices *list = context;
    choice *played = &list->each[batch->position - list->positions];
    played->games += (uint64_t)batch->games;
    played->wins += tally->wins[batch->position->players - 1];
}

static boardgames_status play_choices(choices *list, uint64_t games, uint64_t seed,
                                      boardgames_job *job)
{
    const double seconds_each = lcr_odds_budget(&job->options) / list->count;
    const lcr_simulation simulation = {
        .positions = list->positions,
        .position_count = list->count,
        .games = games > 0 ? games : lcr_estimate_games(list->positions, seconds_each),
        .seed = seed,
        .player = lcr_simulate_best_player(list->positions),
        .add_batch = count_wins,
        .context = list,
    };
    const boardgames_status status = lcr_simulation_run(&simulation, job);
    for (int i = 0; status == BOARDGAMES_OK && i < list->count; i++)
        if (list->each[i].games == 0)
            return BOARDGAMES_ERR_LIMIT;
    return status;
}

boardgames_status lcr_odds_rate_victims(double *chances, int count, const lcr_match *match,
                                        uint64_t games, uint64_t seed,
                                        const boardgames_options *options)
{
    const lcr_game *game = lcr_match_game(match);
    if (!chances || !game || count < game->table.players)
        return BOARDGAMES_ERR_ARGUMENT;
    if (lcr_match_usual_victim(match) < 0)
        return BOARDGAMES_ERR_STATE;

    boardgames_job job;
    lcr_odds_start_job(&job, options);
    const int players = game->table.players;
    const size_t bytes = sizeof(choices) + (size_t)players * sizeof(choice);
    const size_t copy_bytes = sizeof *game + (size_t)players * 2 * LCR_MAX_NAME_BYTES;
    if (games > LCR_ODDS_MAX_GAMES || job.options.memory_limit < bytes + copy_bytes)
        return BOARDGAMES_ERR_LIMIT;
    job.options.memory_limit -= bytes;
    choices *list = calloc(1, bytes);
    if (!list)
        return BOARDGAMES_ERR_MEMORY;

    /* If the Wilds can take every chip that is left, the order makes no difference. */
    const bool is_won = game->table.is_won;
    boardgames_status status = job.status == BOARDGAMES_ERR_CANCELLED
                                   ? BOARDGAMES_ERR_CANCELLED
                                   : list_choices(list, match, players);
    if (status == BOARDGAMES_OK && !is_won)
        status = play_choices(list, games, seed, &job);
    if (status == BOARDGAMES_OK) {
        for (int seat = 0; seat < players; seat++)
            chances[seat] = (double)NAN;
        for (const choice *rated = list->each; rated < list->each + list->count; rated++)
            chances[rated->victim] = is_won ? 1 : (double)rated->wins / (double)rated->games;
        boardgames_job_finish(&job);
    }
    free(list);
    return status;
}
