/* `lcr odds`: sets up the position, and chooses the method. */
#include "lcr/commands.h"

#include "common/app.h"
#include "common/args.h"
#include "common/job.h"
#include "common/text/parse.h"
#include "lcr/names.h"
#include "lcr/odds/report.h"
#include "lcr/save_file.h"
#include "lcr/setup.h"

#include <inttypes.h>

/* Exact odds have no histogram, and this many games draw a smooth one. */
enum { GAMES_FOR_LENGTHS = 100000 };

/* Seats those named, or else so many without names. */
static bool seat_players(lcr_game *game, int players)
{
    const char *names = args_text("names");
    if (names) {
        line_reader *reader = names_open(names);
        return reader && names_read(game, reader, NAMES_LISTED);
    }
    for (int seat = 0; seat < players; seat++)
        if (!app_check(lcr_game_add_player(game, "player"), "add a player"))
            return false;
    return true;
}

static bool set_up_position(lcr_game *game, const char *text)
{
    static int chips[LCR_MAX_PLAYERS];

    const int players = parse_list(text, chips, LCR_MAX_PLAYERS);
    if (players == 0)
        app_usage_error("--position needs chips like 3,0,1,5, not '%s'", app_excerpt(text));
    for (int seat = 0; seat < players; seat++)
        if (seat == LCR_MAX_PLAYERS || chips[seat] > LCR_MAX_CHIPS)
            app_limit_error("--position takes at most %d seats of %d chips", LCR_MAX_PLAYERS,
                            LCR_MAX_CHIPS);
    if (!seat_players(game, players))
        return false;
    if (lcr_game_player_count(game) != players)
        return app_error("--position has %d seat%s, but there are %d names", players,
                         app_plural(players), lcr_game_player_count(game));
    for (int seat = 0; seat < players; seat++)
        lcr_game_set_chips(game, seat, chips[seat]);
    if (!setup_apply_rules(game))
        return false;
    if (lcr_game_dice_due(game) < 0)
        app_usage_error("--position has too few players with chips");
    return true;
}

static bool set_up(lcr_game **game)
{
    if (args_text("load"))
        return save_file_read(args_text("load"), game, NULL);
    const int players = args_int("players", 2, LCR_MAX_PLAYERS, 0);
    if (!app_check(lcr_game_new(game), "start"))
        return false;
    if (args_text("position"))
        return set_up_position(*game, args_text("position"));
    return seat_players(*game, players) && setup_apply(*game);
}

static bool explain_exact(boardgames_status status, const lcr_game *game)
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
    const uint64_t allowed = job_mebibytes();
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

static bool find_and_report(odds_report *report, uint64_t games, const boardgames_options *limits)
{
    const lcr_game *game = report->game;
    const bool is_exact = args_text("exact");
    lcr_odds *odds = NULL;
    lcr_odds *sample = NULL;
    boardgames_status status = is_exact ? lcr_odds_exact(&odds, game, limits)
                               : games > 0
                                   ? lcr_odds_simulate(&odds, game, games, report->seed, limits)
                                   : lcr_odds_compute(&odds, game, report->seed, limits);
    if (odds && lcr_odds_games(odds) == 0 && report->has_histogram)
        status = lcr_odds_simulate(&sample, game, GAMES_FOR_LENGTHS, report->seed, limits);
    job_wipe_bar();

    report->odds = odds;
    report->sample = lcr_odds_games(odds) > 0 ? odds : sample;
    const bool found = is_exact && !odds ? explain_exact(status, game) : explain(status);
    if (found)
        (args_text("json") ? report_json : report_table)(report);
    if (found && lcr_odds_games(odds) < games)
        app_remark("warning: the time ran out after %" PRIu64 " of %" PRIu64 " games",
                   lcr_odds_games(odds), games);
    if (report->sample)
        args_note_seed(report->seed);
    lcr_odds_free(odds);
    lcr_odds_free(sample);
    return found;
}

bool odds_command(void)
{
    args_refuse_operands(
        args_parse(JOB_OPTIONS " " SETUP_OPTIONS " players= position= load= exact games= lengths"));
    args_refuse_with("players", "load names");
    args_refuse_with("position", "load players chips");
    args_refuse_with("exact", "games");
    setup_check_options();
    odds_report report = {.seed = args_seed(),
                          .has_names = args_text("load") || args_text("names"),
                          .has_histogram = args_text("lengths")};
    if (!report.has_names && !args_text("players") && !args_text("position"))
        app_usage_error("odds needs --players, --names, --position or --load");
    const uint64_t games = args_number("games", 1, LCR_ODDS_MAX_GAMES, 0);

    boardgames_options *limits = job_start();
    lcr_game *game = NULL;
    bool found = limits && set_up(&game);
    report.game = game;
    found = found && find_and_report(&report, games, limits);
    boardgames_options_free(limits);
    lcr_game_free(game);
    return found;
}
