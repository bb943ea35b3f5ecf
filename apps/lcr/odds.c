#include "lcr/odds.h"

#include "common/app.h"
#include "common/job.h"
#include "common/parse.h"
#include "lcr/names.h"
#include "lcr/report.h"
#include "lcr/save_file.h"
#include "lcr/setup.h"

#include <inttypes.h>

enum {
    SETUP = JOB_OPTION_COUNT,
    SEED = SETUP + SETUP_SEED,
    NAMES = SETUP + SETUP_NAMES,
    CHIPS = SETUP + SETUP_CHIPS,
    PLAYERS = SETUP + SETUP_OPTION_COUNT,
    POSITION,
    LOAD,
    EXACT,
    GAMES,
    LENGTHS,
    OPTION_COUNT
};

/* Exact odds have no histogram, and this many games draw a smooth one. */
enum { GAMES_FOR_LENGTHS = 100000 };

static void refuse_clashes(const arg_option *options)
{
    static const int clashes[][2] = {{PLAYERS, LOAD},     {PLAYERS, NAMES},  {POSITION, LOAD},
                                     {POSITION, PLAYERS}, {POSITION, CHIPS}, {EXACT, GAMES}};
    for (size_t i = 0; i < sizeof clashes / sizeof *clashes; i++)
        args_refuse_both(&options[clashes[i][0]], &options[clashes[i][1]]);
    setup_refuse_with_load(&options[SETUP], &options[LOAD]);
    if (!options[PLAYERS].text && !options[NAMES].text && !options[POSITION].text &&
        !options[LOAD].text)
        app_usage_error("odds needs --players, --names, --position or --load");
}

/* Seats those named, or else so many without names. */
static bool seat_players(lcr_game *game, const char *names, int players)
{
    if (names) {
        line_reader *reader = names_open(names);
        return reader && names_read(game, reader, NAMES_LISTED);
    }
    for (int seat = 0; seat < players; seat++)
        if (!app_check(lcr_game_add_player(game, "player"), "add a player"))
            return false;
    return true;
}

static bool set_up_position(lcr_game *game, const game_setup *setup, const char *text)
{
    static int chips[LCR_MAX_PLAYERS];

    const int players = parse_list(text, LCR_MAX_CHIPS, chips, LCR_MAX_PLAYERS);
    if (players == 0)
        app_usage_error("--position needs chips like 3,0,1,5, from 0 to %d, not '%s'",
                        LCR_MAX_CHIPS, text);
    if (!seat_players(game, setup->names, players))
        return false;
    if (lcr_game_player_count(game) != players)
        return app_error("--position has %d seat%s, but there are %d names", players,
                         app_plural(players), lcr_game_player_count(game));
    for (int seat = 0; seat < players; seat++)
        lcr_game_set_chips(game, seat, chips[seat]);
    if (!setup_apply_rules(game, setup->rules))
        return false;
    if (lcr_game_dice_due(game) < 0)
        app_usage_error("--position '%s' has too few players with chips", text);
    return true;
}

static bool set_up(table *at, const arg_option *options)
{
    if (options[LOAD].text)
        return save_file_read(options[LOAD].text, at);
    const game_setup setup = setup_read_options(&options[SETUP]);
    const int players = args_int(&options[PLAYERS], 2, LCR_MAX_PLAYERS, 0);
    if (!app_check(lcr_game_new(&at->game), "start"))
        return false;
    if (options[POSITION].text)
        return set_up_position(at->game, &setup, options[POSITION].text);
    return seat_players(at->game, setup.names, players) && setup_apply(at->game, &setup);
}

static bool explain_exact(boardgames_status status, const lcr_game *game, const arg_option *options)
{
    static const char advice[] = "leave out --exact to simulate";

    const uint64_t bytes = lcr_odds_exact_memory(game);
    if (status == BOARDGAMES_ERR_STATE && bytes == UINT64_MAX)
        return app_error("there are no exact odds under Wild or dot-out; %s", advice);
    if (status != BOARDGAMES_ERR_LIMIT)
        return app_check(status, "work out the odds");
    if (bytes == UINT64_MAX)
        return app_error("the exact odds are past the limit of %d positions; %s",
                         LCR_ODDS_MAX_POSITIONS, advice);

    const uint64_t needed = (bytes + (1 << 20) - 1) >> 20;
    const uint64_t allowed = args_number(&options[JOB_MEMORY], 1, UINT64_MAX, 1024);
    if (needed > allowed)
        return app_error("the exact odds need %" PRIu64 " MiB, past the limit of %" PRIu64
                         "; raise --memory, or %s",
                         needed, allowed, advice);
    return app_error("the exact odds need more than the --time allowed; raise it, or %s", advice);
}

static bool explain(boardgames_status status)
{
    if (status == BOARDGAMES_ERR_LIMIT)
        return app_error("the --memory or --time allowed is too little for a fair sample of games");
    return app_check(status, "work out the odds");
}

static bool find_and_report(odds_report *report, const arg_option *options, uint64_t games,
                            boardgames_options *limits)
{
    const lcr_game *game = report->game;
    const bool is_exact = options[EXACT].text != NULL;
    lcr_odds *odds = NULL;
    lcr_odds *sample = NULL;
    boardgames_status status = is_exact ? lcr_odds_exact(&odds, game, limits)
                               : games > 0
                                   ? lcr_odds_simulate(&odds, game, games, report->seed, limits)
                                   : lcr_odds_compute(&odds, game, report->seed, limits);
    if (odds && lcr_odds_games(odds) == 0 && report->has_histogram)
        status = lcr_odds_simulate(&sample, game, GAMES_FOR_LENGTHS, report->seed, limits);
    job_end(limits);

    report->odds = odds;
    report->sample = lcr_odds_games(odds) > 0 ? odds : sample;
    const bool found = is_exact && !odds ? explain_exact(status, game, options) : explain(status);
    if (found)
        (options[JOB_JSON].text ? report_json : report_table)(report);
    if (found && lcr_odds_games(odds) < games)
        app_remark("warning: the time ran out after %" PRIu64 " of %" PRIu64 " games",
                   lcr_odds_games(odds), games);
    if (report->sample)
        args_note_seed(&options[SEED], report->seed);
    lcr_odds_free(odds);
    lcr_odds_free(sample);
    return found;
}

bool odds_command(int argc, char **argv, const char *help)
{
    arg_option options[OPTION_COUNT + 1] = {
        JOB_OPTIONS,
        [PLAYERS] = {.name = "players"},
        [POSITION] = {.name = "position"},
        [LOAD] = {.name = "load"},
        [EXACT] = {.name = "exact", .is_flag = true},
        [GAMES] = {.name = "games"},
        [LENGTHS] = {.name = "lengths", .is_flag = true},
    };
    setup_list_options(&options[SETUP]);
    args_refuse_operands(argc, argv, args_parse(argc, argv, options, help));
    refuse_clashes(options);
    const uint64_t games = args_number(&options[GAMES], 1, LCR_ODDS_MAX_GAMES, 0);
    odds_report report = {.has_names = options[LOAD].text || options[NAMES].text,
                          .has_histogram = options[LENGTHS].text != NULL};
    boardgames_options *limits =
        args_seed(&options[SEED], &report.seed) ? job_start(options) : NULL;
    if (!limits)
        return false;

    table at = {0};
    bool found = set_up(&at, options);
    report.game = at.game;
    if (found)
        found = find_and_report(&report, options, games, limits);
    else
        job_end(limits);
    table_release(&at);
    return found;
}
