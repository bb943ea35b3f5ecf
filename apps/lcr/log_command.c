/* Plain `lcr`: gathers the players, plays one game by itself and logs it. */
#include "lcr/commands.h"

#include "console/old_file.h"
#include "console/progress.h"
#include "console/prompt.h"
#include "console/seed.h"
#include "console/text.h"
#include "console/typed_path.h"
#include "lcr/dice.h"
#include "lcr/log_lines.h"
#include "lcr/names/name_list.h"
#include "lcr/setup.h"

#include <math.h>

enum { TURNS_BETWEEN_REPORTS = 1 << 16 };

static const char log_help[] =
    "Usage: lcr [OPTION]...\n"
    "Log a game of Left, Center, Right that plays itself.\n"
    "\n"
    "  --output FILE    write the log to FILE, or - for standard output\n"
    "  --seed N         roll the same dice every time\n"
    "  --dice DICE      replay given dice, such as 'LdC CCR'\n";

typedef struct log_options {
    game_options game;
    const char *output;
    seed seed;
    const char *dice;
} log_options;

static log_options read_options(int argc, char **argv)
{
    log_options options = {0};
    option_table table = {0};
    const char *load = NULL;
    game_add_options(&table, &options.game);
    option_add_text(&table, "output", &options.output);
    seed_add_option(&table, &options.seed);
    option_add_text(&table, "dice", &options.dice);
    option_add_text(&table, "load", &load);
    const char *const help[] = {log_help, play_help, odds_help, game_help, NULL};
    options_refuse_operands(options_parse(&table, argc, argv, help));
    if (load)
        fail_usage("to go on with a saved game, use lcr play --load FILE");

    game_check_options(&options.game);
    options_refuse_together(&table, "seed", "dice");
    const unsigned rules = game_rules(&options.game);
    if (options.dice && !dice_are_valid(options.dice, rules))
        fail_usage("--dice needs the letters %s, not '%s'", dice_faces(rules),
                   text_excerpt(options.dice).text);
    return options;
}

/* The path that is typed is kept in `path`. */
static bool ask_for_log(new_file *log, char path[TYPED_PATH_BYTES], line_reader *input)
{
    log->path = path;
    for (;;) {
        const char *answer = prompt_ask(input, "enter name of output file: ");
        if (!answer)
            return false;
        if (!*answer) {
            complain_at(prompt_place(input),
                        "type the name of a file for the log, or - for the screen");
            continue;
        }
        if (typed_path_read(path, answer) && permission_to_write(log, input) == MAY_WRITE)
            return true;
        if (!input->where.is_typed) { /* in a pipe, the next line is a player and no second try */
            complain("the first line of input names the log, unless --output FILE does");
            return false;
        }
    }
}

/* A boardgames_rng_fn, which moves along the dice of --dice. */
static uint32_t draw_given_die(void *dice, uint32_t bound)
{
    const char die = dice_next(dice);
    if (!die)
        return bound; /* which is out of range, so the turn fails with BOARDGAMES_ERR_RNG */
    /* The number for a face under Wild gives that face under the other rules too. */
    return (uint32_t)lcr_face_of(die, LCR_RULE_WILD);
}

/*
 * An estimate, only for the progress bar. A player with three chips or more loses half a chip a
 * round to the pot. Once all have fewer, a sixth of the chips go in each round.
 */
static double rounds_to_go(double chips, int players)
{
    return 2 * chips / players + 6 * log(chips);
}

static double share_played(const lcr_game *game, int first_chips)
{
    const int players = lcr_game_player_count(game);
    const int all_chips = players * first_chips;
    const int chips_held = all_chips - lcr_game_pot(game) % all_chips; /* dot-out starts anew */
    return 1 - rounds_to_go(chips_held, players) / rounds_to_go(all_chips, players);
}

/* A failure to write stops the game too, and is left for the closing to report. */
static boardgames_status log_turns(lcr_game *game, boardgames_rng *rng, FILE *log, int first_chips)
{
    const bool has_bar = !system_is_terminal(log);
    progress bar = progress_start("Writing the log");
    boardgames_status status = BOARDGAMES_OK;
    while (!lcr_game_is_over(game)) {
        status = lcr_game_take_turn(game, rng);
        if (status != BOARDGAMES_OK || !print_last_turn(game, log))
            break;
        if (has_bar && lcr_game_turn_count(game) % TURNS_BETWEEN_REPORTS == 0)
            progress_show(&bar, share_played(game, first_chips));
    }
    progress_end(&bar);
    return status;
}

static bool log_game(lcr_game *game, const log_options *options, FILE *log)
{
    const char *dice = options->dice;
    boardgames_rng *rng = NULL;
    if (dice)
        must_succeed(boardgames_rng_new_from_callback(&rng, draw_given_die, &dice), "start");
    else
        rng = seed_new_rng(options->seed);
    const boardgames_status status = log_turns(game, rng, log, options->game.chips);
    boardgames_rng_free(rng);

    if (status == BOARDGAMES_ERR_RNG) {
        complain("--dice ran out before the game was over, on %s's turn",
                 lcr_game_player_name(game, lcr_game_next_seat(game)));
        return false;
    }
    print_result(game, log);
    return succeeded(status, "take a turn");
}

static void tell_result(const lcr_game *game, const log_options *options, const char *path,
                        bool is_log_on_screen)
{
    if (!is_log_on_screen)
        print_result(game, stdout);
    /* `lcr < names.txt` takes the first name for the file. This line gives that away. */
    if (!options->output && !system_is_terminal(stdin))
        complain("wrote '%s' for %d players", path, lcr_game_player_count(game));
    if (!options->dice)
        seed_note(options->seed);
}

static bool play_into_log(const log_options *options, line_reader *input, name_list names)
{
    new_file file = {
        .path = options->output,
        .is_routine = options->output != NULL,
        .is_written_once = true,
        .spared = {options->game.names_path},
    };
    char typed_path[TYPED_PATH_BYTES];
    const bool may_write = file.path ? permission_to_write(&file, input) == MAY_WRITE
                                     : ask_for_log(&file, typed_path, input);
    output log;
    if (!may_write || !new_file_open(&file, &log))
        return false;

    const bool is_log_on_screen = log.file == stdout;
    lcr_game *game = game_new(&options->game);
    const seating seats = {game, options->game.chips};
    const bool is_played = name_list_seat(names, seats) && log_game(game, options, log.file);
    if (!is_played)
        output_discard(&log);
    const bool is_logged = is_played && new_file_close(&file, &log) == WRITTEN;
    if (is_logged)
        tell_result(game, options, log.path, is_log_on_screen);
    lcr_game_free(game);
    return is_logged;
}

bool log_command(int argc, char **argv)
{
    const log_options options = read_options(argc, argv);
    line_reader input;
    lines_start_stdin(&input);
    /* A list that is missing should stop the run before any question. */
    line_reader names_file;
    const name_list names =
        name_list_open(options.game.names_path, options.game.column, &names_file, &input);
    if (names.is_asked && input.where.is_typed)
        note("(This plays a whole game by itself. To roll turn by turn, run lcr play.)");
    const bool is_logged = play_into_log(&options, &input, names);
    lines_close(names.lines);
    return is_logged;
}
