/* `lcr odds`: sets up the position, and chooses the method. */
#include "lcr/lcr.h"

/* Exact odds have no histogram, and this many games draw a smooth one. */
enum { GAMES_FOR_LENGTHS = 100000 };

static lcr_game *set_up_position(const arguments *args)
{
    static int chips[LCR_MAX_PLAYERS];

    const int players = parse_list(args->position, chips, LCR_MAX_PLAYERS);
    if (players == 0)
        app_bad_usage("--position needs chips like 3,0,5, not '%s'", text_excerpt(args->position));
    for (int seat = 0; seat < players; seat++)
        if (seat == LCR_MAX_PLAYERS || chips[seat] > LCR_MAX_CHIPS)
            app_fail(EXIT_USAGE, "--position takes at most %d seats of %d chips", LCR_MAX_PLAYERS,
                     LCR_MAX_CHIPS);

    arguments seats = *args;
    seats.players = players;
    seats.chips = 0; /* so that Wild's limit counts only those of the position */
    lcr_game *game = players_seat(&seats);
    if (lcr_game_player_count(game) != players)
        app_fail(EXIT_FAILURE, "--position has %d seat%s, but there are %d names", players,
                 PLURAL(players), lcr_game_player_count(game));
    for (int seat = 0; seat < players; seat++)
        if (lcr_game_set_chips(game, seat, chips[seat]) != BOARDGAMES_OK)
            app_fail(EXIT_FAILURE, WILD_LIMITS, LCR_WILD_MAX_PLAYERS, LCR_WILD_MAX_CHIPS);
    if (lcr_game_dice_due(game) < 0)
        app_bad_usage("--position has too few players with chips");
    return game;
}

static bool explain(const arguments *args, const lcr_game *game, boardgames_status status)
{
    const uint64_t bytes = lcr_odds_exact_memory(game);
    if (args->exact && status == BOARDGAMES_ERR_STATE && bytes == UINT64_MAX)
        return app_error("there are no exact odds under Wild or dot-out; leave out --exact");
    if (status != BOARDGAMES_ERR_LIMIT)
        return app_check(status, "work out the odds");
    if (!args->exact)
        return app_error("the --memory or --time allowed is too little for a fair sample of games");
    if (bytes == UINT64_MAX)
        return app_error("exact odds are past the limit of %d positions; leave out --exact",
                         LCR_ODDS_MAX_POSITIONS);
    const uint64_t needed = (bytes + (1 << 20) - 1) >> 20;
    if (needed > args->mebibytes)
        return app_error("exact odds need %" PRIu64 " MiB, past the limit of %" PRIu64
                         "; raise --memory",
                         needed, args->mebibytes);
    return app_error("exact odds need more than the --time allowed; or leave out --exact");
}

bool find_odds(const arguments *args)
{
    if (!args->load && !args->names && !args->position && !args->players)
        app_bad_usage("odds needs --players, --names, --position or --load");
    lcr_match *saved = NULL;
    load_save(args->load, NULL, &saved);
    lcr_game *own = saved ? NULL : args->position ? set_up_position(args) : players_seat(args);
    const lcr_game *game = saved ? lcr_match_game(saved) : own;

    const uint64_t seed = args_seed(args);
    const boardgames_options *limits = job_limits(args, args->seconds);
    lcr_odds *odds = NULL;
    lcr_odds *sample = NULL;
    boardgames_status status = args->exact ? lcr_odds_exact(&odds, game, limits)
                               : args->games
                                   ? lcr_odds_simulate(&odds, game, args->games, seed, limits)
                                   : lcr_odds_compute(&odds, game, seed, limits);
    const uint64_t games = lcr_odds_games(odds);
    if (odds && games == 0 && args->lengths)
        status = lcr_odds_simulate(&sample, game, GAMES_FOR_LENGTHS, seed, limits);

    const odds_report report = {args, game, odds, games ? odds : sample, args->load || args->names};
    const bool is_found = explain(args, game, status);
    if (is_found && args->json)
        report_json(&report);
    else if (is_found && !report_table(&report))
        printf("More games may settle which seat is best: try --games %" PRIu64 ".\n", 10 * games);
    if (is_found && games < args->games)
        app_error("the time ran out after %" PRIu64 " of %" PRIu64 " games", games, args->games);
    if (report.sample)
        args_note_seed(args);
    lcr_odds_free(odds);
    lcr_odds_free(sample);
    lcr_game_free(own);
    lcr_match_free(saved);
    return is_found;
}
