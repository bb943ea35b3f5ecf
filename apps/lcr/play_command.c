/* `lcr play`: sets up a match, new or saved, and plays it. */
#include "lcr/commands.h"

#include "console/old_file.h"
#include "console/seed.h"
#include "lcr/names/name_list.h"
#include "lcr/play.h"
#include "lcr/play_log.h"
#include "lcr/setup.h"

const char play_help[] = "Usage: lcr play [NAME]... [OPTION]...\n"
                         "Play a game a turn at a time, with the program's dice or your own.\n"
                         "\n"
                         "  --load FILE      go on with a saved game\n"
                         "  --output FILE    keep its log in FILE, or - for standard output\n"
                         "  --seed N         roll the same dice every time\n";

typedef struct play_options {
    char **players;
    game_options game;
    const char *load;
    const char *output;
    seed seed;
} play_options;

static play_options read_options(int argc, char **argv)
{
    play_options options = {0};
    option_table table = {0};
    game_add_options(&table, &options.game);
    option_add_text(&table, "load", &options.load);
    option_add_text(&table, "output", &options.output);
    seed_add_option(&table, &options.seed);
    const char *const help[] = {play_help, game_help, NULL};
    options.players = options_parse(&table, argc, argv, help);

    game_check_options(&options.game);
    game_refuse_options_with_load(&table);
    if (options.load || options.game.names_path)
        options_refuse_operands(options.players);
    return options;
}

static bool seat_players(seating seats, const play_options *options, line_reader *input)
{
    if (options->players[0])
        return seat_operands(seats, options->players);

    line_reader names_file;
    name_list list =
        name_list_open(options->game.names_path, options->game.column, &names_file, input);
    list.is_asked = list.ends_at_blank = list.lines == input;
    const bool is_seated = name_list_seat(list, seats);
    lines_close(list.lines);
    return is_seated;
}

static bool may_keep_log(new_file *log, const lcr_match *resumed, line_reader *input)
{
    if (!log->path)
        return true;
    log->is_routine =
        input->where.is_typed && resumed && play_log_compare(log->path, resumed) != FILE_IS_OTHER;
    return permission_to_write(log, input) == MAY_WRITE;
}

/* These two give NULL on a failure, which they report. */
static lcr_match *start_match(const play_options *options, new_file *log, line_reader *input)
{
    if (!may_keep_log(log, NULL, input))
        return NULL;
    lcr_game *game = game_new(&options->game);
    lcr_match *match = NULL;
    if (seat_players((seating){game, options->game.chips}, options, input)) {
        boardgames_rng *rng = seed_new_rng(options->seed);
        must_succeed(lcr_match_new(&match, game, rng), "start");
        boardgames_rng_free(rng);
    }
    lcr_game_free(game);
    return match;
}

static lcr_match *resume_match(const play_options *options, new_file *log, line_reader *input)
{
    lcr_match *match = match_load(options->load);
    const lcr_game *game = lcr_match_game(match);
    const bool is_playable = lcr_game_is_over(game) || lcr_game_dice_due(game) >= 0;
    if (!is_playable)
        complain("cannot play %s: too few players have chips", options->load);
    if (!is_playable || !may_keep_log(log, match, input)) {
        lcr_match_free(match);
        return NULL;
    }
    if (options->seed.is_given) {
        boardgames_rng *rng = seed_new_rng(options->seed);
        lcr_match_set_rng(match, rng);
        boardgames_rng_free(rng);
    }
    return match;
}

bool play_command(int argc, char **argv)
{
    const play_options options = read_options(argc, argv);
    line_reader input;
    lines_start_stdin(&input);
    new_file log = {.path = options.output, .spared = {options.load, options.game.names_path}};
    lcr_match *match =
        options.load ? resume_match(&options, &log, &input) : start_match(&options, &log, &input);
    if (!match)
        return false;

    const play_files files = {.input = &input, .log = log, .names = options.game.names_path};
    const play_outcome outcome = play(match, files);
    if (!options.load && !outcome.broke_off && !outcome.used_real_dice)
        seed_note(options.seed);
    lcr_match_free(match);
    return !outcome.broke_off && !outcome.failed_to_write;
}
