/* `lcr odds`: sets up the position, and works out its odds by the method that is asked for. */
#include "lcr/commands.h"

#include "console/job.h"
#include "console/limits.h"
#include "console/parse.h"
#include "console/seed.h"
#include "console/text.h"
#include "lcr/names/name_list.h"
#include "lcr/odds/report.h"
#include "lcr/setup.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Exact odds have no histogram, and this many games draw a smooth one. */
enum { GAMES_FOR_LENGTHS = 100000 };

enum { MAX_THREADS = 1000000 };

const char odds_help[] =
    "Usage: lcr odds [NAME]... [OPTION]...\n"
    "Work out each seat's chance of winning, and the length of the game.\n"
    "\n"
    "  --players N      for a new game of N players\n"
    "  --position LIST  for given chips, such as 3,0,1,5, from the next to roll\n"
    "  --load FILE      for a saved game\n"
    "  --exact          solve exactly (default: if that takes about a second)\n"
    "  --games N        simulate N games\n"
    "  --seed N         simulate the same games every time\n"
    "  --lengths        draw a histogram of the game's length\n"
    "  --memory MIB     limit the memory (default 1024, or half a container's)\n"
    "  --time SECONDS   stop after this long (default: no limit)\n"
    "  --threads N      use at most N threads (default 0: one for each core)\n"
    "  --json           print the result as JSON\n";

typedef struct odds_options {
    char **operands; /* the players, if they are named there */
    game_options game;
    int players; /* 0 if not given */
    const char *position;
    const char *load;
    bool exact;
    uint64_t games; /* 0 if not given */
    seed seed;
    bool lengths;
    limits limits;
    bool json;
} odds_options;

static bool has_names(const odds_options *options)
{
    return options->operands[0] || options->game.names_path || options->load;
}

/* Players named 3, 0 and 1 would get the odds of quite another game than was meant. */
static bool are_all_numbers(char *const *words)
{
    for (; *words; words++)
        if (strspn(*words, "0123456789,[] ") < strlen(*words))
            return false;
    return true;
}

static odds_options read_options(int argc, char **argv)
{
    odds_options options = {0};
    option_table table = {0};
    game_add_options(&table, &options.game);
    option_add_int(&table, "players", &options.players, 2, LCR_MAX_PLAYERS);
    option_add_text(&table, "position", &options.position);
    option_add_text(&table, "load", &options.load);
    option_add_flag(&table, "exact", &options.exact);
    option_add_uint64(&table, "games", &options.games, 1, LCR_ODDS_MAX_GAMES);
    seed_add_option(&table, &options.seed);
    option_add_flag(&table, "lengths", &options.lengths);
    limits_add_options(&table, &options.limits);
    option_add_int(&table, "threads", &options.limits.threads, 0, MAX_THREADS);
    option_add_flag(&table, "json", &options.json);
    const char *const help[] = {odds_help, game_help, NULL};
    options.operands = options_parse(&table, argc, argv, help);

    game_check_options(&options.game);
    game_refuse_options_with_load(&table);
    options_refuse_together(&table, "load", "players");
    options_refuse_together(&table, "load", "position");
    options_refuse_together(&table, "names", "players");
    options_refuse_together(&table, "players", "position");
    options_refuse_together(&table, "chips", "position");
    options_refuse_together(&table, "exact", "games");
    if (options.load || options.game.names_path || options.players > 0)
        options_refuse_operands(options.operands);
    if (options.operands[0] && are_all_numbers(options.operands))
        fail_usage("give numbers as --players 4, or as --position 3,0,1,5 with no spaces");
    if (!has_names(&options) && options.players == 0 && !options.position)
        fail_usage("odds needs names, --players, --names, --position or --load");
    return options;
}

/* Seats the players that are named, or else so many stand-ins. */
static bool seat_players(seating seats, const odds_options *options, int stand_ins)
{
    if (options->operands[0])
        return seat_operands(seats, options->operands);
    if (options->game.names_path) {
        line_reader input;
        lines_start_stdin(&input);
        line_reader file;
        const name_list list =
            name_list_open(options->game.names_path, options->game.column, &file, &input);
        const bool is_seated = name_list_seat(list, seats);
        lines_close(list.lines);
        return is_seated;
    }
    for (int seat = 0; seat < stand_ins; seat++)
        if (!seat_player(seats, "player", NO_PLACE))
            return false;
    return true;
}

/* Gives the chips of each seat. The caller frees them. */
static int *parse_position(const char *text, int *count)
{
    *count = parse_list(text, NULL, 0);
    if (*count == 0)
        fail_usage("--position needs chips like 3,0,5, not '%s'", text_excerpt(text).text);
    int *chips = malloc((size_t)*count * sizeof *chips);
    if (!chips)
        fail(EXIT_FAILURE, "out of memory");
    parse_list(text, chips, *count);
    for (int seat = 0; seat < *count; seat++)
        if (seat == LCR_MAX_PLAYERS || chips[seat] > LCR_MAX_CHIPS)
            fail(EXIT_USAGE, "--position takes at most %d seats of %d chips", LCR_MAX_PLAYERS,
                 LCR_MAX_CHIPS);
    return chips;
}

static bool hand_out_chips(lcr_game *game, const int *chips, int count)
{
    if (lcr_game_player_count(game) != count) {
        complain("--position has %d seat%s, but there are %d names", count, plural(count),
                 lcr_game_player_count(game));
        return false;
    }
    for (int seat = 0; seat < count; seat++) {
        if (lcr_game_set_chips(game, seat, chips[seat]) != BOARDGAMES_OK) {
            complain_of_wild_limits(NO_PLACE);
            return false;
        }
    }
    return true;
}

static bool set_up_position(lcr_game *game, const odds_options *options)
{
    int count = 0;
    int *chips = parse_position(options->position, &count);
    const seating seats = {game, .chips = 0}; /* so that Wild's limit counts only the position's */
    const bool is_set_up =
        seat_players(seats, options, count) && hand_out_chips(game, chips, count);
    free(chips);
    if (is_set_up && lcr_game_dice_due(game) < 0)
        fail_usage("--position has too few players with chips");
    return is_set_up;
}

static void explain_limit_on_exact(const lcr_game *game, limits allowed)
{
    const uint64_t bytes = lcr_odds_exact_memory(game);
    if (bytes == UINT64_MAX) {
        complain("exact odds are past the limit of %d positions; leave out --exact",
                 LCR_ODDS_MAX_POSITIONS);
        return;
    }
    const uint64_t mebibytes = (bytes + MEBIBYTE - 1) / MEBIBYTE;
    const bool is_past_own_limit = allowed.mebibytes > 0 && mebibytes > allowed.mebibytes;
    if (is_past_own_limit || allowed.seconds == 0)
        complain("exact odds need %" PRIu64 " MiB, which is past the limit; raise --memory",
                 mebibytes);
    else
        complain("exact odds need more than the --time allowed, and a --memory of %" PRIu64
                 "; or leave out --exact",
                 mebibytes);
}

static void explain_failed_sample(boardgames_status status)
{
    if (status == BOARDGAMES_ERR_LIMIT)
        complain("the --memory or --time allowed is too little for a fair sample of games");
    else
        complain_of_status(status, "work out the odds");
}

static void explain_failed_exact(boardgames_status status, const lcr_game *game, limits allowed)
{
    const bool is_standard = !(lcr_game_rules(game) & (LCR_RULE_WILD | LCR_RULE_DOT_OUT));
    if (status == BOARDGAMES_ERR_STATE && !is_standard)
        complain("there are no exact odds under Wild or dot-out; leave out --exact");
    else if (status == BOARDGAMES_ERR_LIMIT)
        explain_limit_on_exact(game, allowed);
    else
        complain_of_status(status, "work out the odds");
}

/* This and the next give NULL after they have reported a failure. */
static lcr_odds *solve_exactly(const lcr_game *game, limits allowed)
{
    job work;
    job_begin(&work, "Working out the odds", allowed);
    lcr_odds *odds = NULL;
    const boardgames_status status = lcr_odds_exact(&odds, game, work.options);
    job_end(&work);
    if (status != BOARDGAMES_OK)
        explain_failed_exact(status, game, allowed);
    return odds;
}

/* With no number of games, the library chooses the method, and may solve exactly. */
static lcr_odds *find_odds(const lcr_game *game, uint64_t games, const odds_options *options)
{
    const uint64_t dice_seed = seed_value(options->seed);
    job work;
    job_begin(&work, "Working out the odds", options->limits);
    lcr_odds *odds = NULL;
    boardgames_status status = BOARDGAMES_OK;
    if (games > 0)
        status = lcr_odds_simulate(&odds, game, games, dice_seed, work.options);
    else
        status = lcr_odds_compute(&odds, game, dice_seed, work.options);
    job_end(&work);
    if (status != BOARDGAMES_OK)
        explain_failed_sample(status);
    return odds;
}

static void print_report(const odds_report *report, const odds_options *options)
{
    if (options->json)
        print_odds_json(report);
    else
        print_odds_table(report);
    if (!report->sample)
        return;

    const bool is_for_lengths = report->sample != report->odds;
    const uint64_t wanted = is_for_lengths ? GAMES_FOR_LENGTHS : options->games;
    const uint64_t played = lcr_odds_games(report->sample);
    if (played < wanted)
        complain("the time ran out after %" PRIu64 " of %" PRIu64 " games", played, wanted);
    seed_note(options->seed);
}

static bool report_odds(const lcr_game *game, const odds_options *options)
{
    lcr_odds *odds = options->exact ? solve_exactly(game, options->limits)
                                    : find_odds(game, options->games, options);
    if (!odds)
        return false;
    const bool is_simulated = lcr_odds_games(odds) > 0;
    const bool needs_sample = options->lengths && !is_simulated;
    lcr_odds *extra_sample = needs_sample ? find_odds(game, GAMES_FOR_LENGTHS, options) : NULL;

    const odds_report report = {
        .game = game,
        .has_names = has_names(options),
        .odds = odds,
        .sample = is_simulated ? odds : extra_sample,
        .seed = seed_value(options->seed),
        .wants_lengths = options->lengths,
    };
    const bool is_complete = !needs_sample || extra_sample;
    if (is_complete)
        print_report(&report, options);
    lcr_odds_free(extra_sample);
    lcr_odds_free(odds);
    return is_complete;
}

static bool report_on_save(const odds_options *options)
{
    lcr_match *match = match_load(options->load);
    const lcr_game *game = lcr_match_game(match);
    const int victim = lcr_match_usual_victim(match);
    if (victim >= 0)
        complain("a Wild waits in that save; these are the odds if it robs %s, in seat %d",
                 lcr_game_player_name(game, victim), victim + 1);
    const bool is_reported = report_odds(game, options);
    lcr_match_free(match);
    return is_reported;
}

bool odds_command(int argc, char **argv)
{
    const odds_options options = read_options(argc, argv);
    if (options.load)
        return report_on_save(&options);

    lcr_game *game = game_new(&options.game);
    bool is_set_up = false;
    if (options.position)
        is_set_up = set_up_position(game, &options);
    else
        is_set_up = seat_players((seating){game, options.game.chips}, &options, options.players);
    const bool is_reported = is_set_up && report_odds(game, &options);
    lcr_game_free(game);
    return is_reported;
}
