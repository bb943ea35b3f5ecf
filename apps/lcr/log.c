/* Plain `lcr`: gathers the players, plays one game by itself and logs it. */
#include "lcr/lcr.h"

/* A boardgames_rng_fn, which moves along the dice of --dice and fails the draw at their end. */
static uint32_t draw_given_die(void *context, uint32_t bound)
{
    const char **next = context;
    return **next ? (uint32_t)lcr_face_of(*(*next)++, LCR_RULE_WILD) : bound;
}

static FILE *ask_for_log(const arguments *args, const char **path)
{
    for (const char *answer; (answer = prompt_ask("enter name of output file: ")) != NULL;) {
        if (!*answer) {
            app_error("type the name of a file for the log, or - for the screen");
            continue;
        }
        *path = path_from_typed(answer);
        FILE *log = *path && prompt_may_replace(*path) ? output_open(*path, args->names) : NULL;
        /* In a pipe, the next line is a player and not a second try. */
        if (log || !system_is_terminal(stdin))
            return log;
    }
    return NULL;
}

bool log_game(const arguments *args)
{
    if (args->dice && !parse_dice(args->dice, args->rules))
        app_bad_usage("--dice needs the letters %s, not '%s'", DICE_LETTERS(args->rules),
                      text_excerpt(args->dice));
    players_list(args); /* a list that is missing should stop the run before any question */
    const char *path = args->output;
    FILE *log = path ? output_open(path, args->names) : ask_for_log(args, &path);
    if (!log)
        return false;

    lcr_game *game = players_seat(args);
    const char *dice = args->dice;
    boardgames_rng *rng = NULL;
    app_require(dice ? boardgames_rng_new_from_callback(&rng, draw_given_die, &dice)
                     : boardgames_rng_new(&rng, args_seed(args)),
                "start");

    char line[LOG_LINE_BYTES];
    for (bool is_written = true; is_written && !lcr_game_is_over(game);) {
        const boardgames_status status = lcr_game_take_turn(game, rng);
        if (status == BOARDGAMES_ERR_RNG)
            app_fail(EXIT_FAILURE, "--dice ran out before the game was over, on %s's turn",
                     lcr_game_player_name(game, lcr_game_next_seat(game)));
        app_require(status, "take a turn");
        lcr_game_format_turn(game, line, sizeof line);
        is_written = fputs(line, log) != EOF;
    }
    lcr_game_format_result(game, line, sizeof line);
    fputs(line, log);

    const bool is_on_screen = log == stdout;
    const bool is_logged = output_close(log, path);
    if (is_logged && !is_on_screen)
        fputs(line, stdout);
    /* `lcr < names.txt` takes the first name for the file. This line gives that away. */
    if (is_logged && !args->output && !system_is_terminal(stdin))
        app_error("wrote '%s' for %d players", path, lcr_game_player_count(game));
    if (is_logged && !args->dice)
        args_note_seed(args);
    boardgames_rng_free(rng);
    lcr_game_free(game);
    return is_logged;
}
