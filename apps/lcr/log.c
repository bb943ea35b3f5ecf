/* Plain `lcr`: gathers the players, plays one game by itself and logs it. */
#include "lcr/commands.h"

#include "common/app.h"
#include "common/args.h"
#include "common/output.h"
#include "common/prompt.h"
#include "common/system/system.h"
#include "common/text/path.h"
#include "lcr/dice.h"
#include "lcr/names.h"
#include "lcr/setup.h"

static bool ask_for_log(output *log, const char *names_path)
{
    for (const char *answer; (answer = prompt_ask("enter name of output file: ")) != NULL;) {
        if (!*answer) {
            app_error("type the name of a file for the log, or - for the screen");
            continue;
        }
        const char *path = path_from_typed(answer);
        if (path && prompt_may_replace(path) && output_open(log, path, names_path))
            return true;
        /* In a pipe, the next line is a player and not a second try. */
        if (!system_is_terminal(stdin))
            return false;
    }
    return false;
}

static bool ask_for_names(lcr_game *game)
{
    system_read_ctrl_z(true);
    puts("enter LCR player names, one per line, ^Z or ^D to stop");
    const bool seated = app_flush() && names_read(game, prompt_reader(), NAMES_ASKED);
    system_read_ctrl_z(false);
    return seated;
}

static bool play_turns(lcr_game *game, boardgames_rng *rng, const output *log)
{
    char line[LOG_LINE_BYTES];
    while (!lcr_game_is_over(game)) {
        const boardgames_status status = lcr_game_take_turn(game, rng);
        if (status == BOARDGAMES_ERR_RNG)
            return app_error("--dice ran out before the game was over, on %s's turn",
                             lcr_game_player_name(game, lcr_game_next_seat(game)));
        lcr_game_format_turn(game, line, sizeof line);
        if (!app_check(status, "take a turn") || !output_write(log, line))
            return false;
    }
    return true;
}

static bool play_and_log(boardgames_rng *rng)
{
    const char *names_path = args_text("names");
    const char *path = args_text("output");
    line_reader *names = names_open(names_path);
    output log;
    if (!names || !(path ? output_open(&log, path, names_path) : ask_for_log(&log, names_path)))
        return false;

    lcr_game *game = NULL;
    const bool played =
        app_check(lcr_game_new(&game), "start a game") &&
        (names_path ? names_read(game, names, NAMES_LISTED) : ask_for_names(game)) &&
        setup_apply(game) && play_turns(game, rng, &log);
    char result[LOG_LINE_BYTES];
    lcr_game_format_result(game, result, sizeof result);
    const bool is_on_screen = log.file == stdout;
    const bool logged = output_close(&log, played && output_write(&log, result));
    if (logged && !is_on_screen)
        fputs(result, stdout);
    /* `lcr < names.txt` takes the first name for the file. This line gives that away. */
    if (logged && !path && !system_is_terminal(stdin))
        app_remark("wrote '%s' for %d players", log.path, lcr_game_player_count(game));
    lcr_game_free(game);
    return logged;
}

bool log_command(void)
{
    args_refuse_operands(args_parse(SETUP_OPTIONS " output= dice="));
    args_refuse_with("seed", "dice");
    setup_check_options();
    const char *dice = args_text("dice");
    if (dice && !dice_are_valid(dice, setup_rules()))
        app_usage_error("--dice needs the letters %s, not '%s'", dice_letters(setup_rules()),
                        app_excerpt(dice));

    const uint64_t seed = dice ? 0 : args_seed();
    boardgames_rng *rng = NULL;
    const boardgames_status status = dice ? boardgames_rng_new_from_callback(&rng, dice_draw, &dice)
                                          : boardgames_rng_new(&rng, seed);
    const bool played = app_check(status, "start") && play_and_log(rng);
    if (played && !dice)
        args_note_seed(seed);
    boardgames_rng_free(rng);
    return played;
}
