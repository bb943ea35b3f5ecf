#include "lcr/odds.h"

#include "common/app.h"
#include "common/job.h"
#include "common/parse.h"
#include "lcr/report.h"

#include <inttypes.h>

enum { PLAYERS = JOB_OPTION_COUNT, CHIPS, POSITION, EXACT, GAMES, SEED, OPTION_COUNT };

static int read_position(const arg_option *options, int chips[LCR_MAX_PLAYERS])
{
    const char *text = options[POSITION].text;
    args_refuse_both(&options[POSITION], &options[PLAYERS]);
    args_refuse_both(&options[POSITION], &options[CHIPS]);
    if (!text && !options[PLAYERS].text)
        app_usage_error("odds needs --players or --position");

    if (!text) {
        const int players = args_int(&options[PLAYERS], 2, LCR_MAX_PLAYERS, 0);
        const int each = args_int(&options[CHIPS], 1, LCR_MAX_CHIPS, LCR_STARTING_CHIPS);
        for (int seat = 0; seat < players; seat++)
            chips[seat] = each;
        return players;
    }

    const int players = parse_list(text, LCR_MAX_CHIPS, chips, LCR_MAX_PLAYERS);
    int holders = 0;
    for (int seat = 0; seat < players; seat++)
        holders += chips[seat] > 0;
    if (holders < 2)
        app_usage_error(
            "--position needs chips like 3,0,1,5, from 0 to %d and two of them above 0, not '%s'",
            LCR_MAX_CHIPS, text);
    return players;
}

static boardgames_status set_up(lcr_game **game, const int *chips, int players)
{
    boardgames_status status = lcr_game_new(game);
    for (int seat = 0; status == BOARDGAMES_OK && seat < players; seat++) {
        status = lcr_game_add_player(*game, "player");
        if (status == BOARDGAMES_OK)
            status = lcr_game_set_chips(*game, seat, chips[seat]);
    }
    return status;
}

static bool explain(boardgames_status status, bool is_exact)
{
    if (status != BOARDGAMES_ERR_LIMIT)
        return app_check(status, "work out the odds");
    if (is_exact)
        return app_error("the exact odds are too large a job for the memory or time allowed; try "
                         "--games 1000000 to simulate");
    return app_error("the --memory or --time allowed is too little for a fair sample of games");
}

bool odds_command(int argc, char **argv, const char *help)
{
    arg_option options[OPTION_COUNT + 1] = {
        JOB_OPTIONS,
        [PLAYERS] = {.name = "players"},
        [CHIPS] = {.name = "chips"},
        [POSITION] = {.name = "position"},
        [EXACT] = {.name = "exact", .is_flag = true},
        [GAMES] = {.name = "games"},
        [SEED] = {.name = "seed"},
    };
    args_refuse_operands(argc, argv, args_parse(argc, argv, options, help));
    args_refuse_both(&options[EXACT], &options[GAMES]);
    static int chips[LCR_MAX_PLAYERS];
    const int players = read_position(options, chips);
    const uint64_t games = args_number(&options[GAMES], 1, LCR_ODDS_MAX_GAMES, 0);
    const bool is_exact = options[EXACT].text != NULL;
    uint64_t seed = 0;
    boardgames_options *limits = args_seed(&options[SEED], &seed) ? job_start(options) : NULL;
    if (!limits)
        return false;

    lcr_game *game = NULL;
    lcr_odds *odds = NULL;
    boardgames_status status = set_up(&game, chips, players);
    if (status == BOARDGAMES_OK)
        status = is_exact    ? lcr_odds_exact(&odds, game, limits)
                 : games > 0 ? lcr_odds_simulate(&odds, game, games, seed, limits)
                             : lcr_odds_compute(&odds, game, seed, limits);
    job_end(limits);

    const bool found = explain(status, is_exact);
    if (found && options[JOB_JSON].text)
        report_json(game, odds, seed);
    else if (found)
        report_table(game, odds);
    if (found && lcr_odds_games(odds) < games)
        app_error("warning: the time ran out after %" PRIu64 " of %" PRIu64 " games",
                  lcr_odds_games(odds), games);
    if (lcr_odds_games(odds) > 0)
        args_note_seed(&options[SEED], seed);
    lcr_odds_free(odds);
    lcr_game_free(game);
    return found;
}
