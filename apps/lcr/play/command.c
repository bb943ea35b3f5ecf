/* What `lcr play` does before and after the game: its options, its players and its log. */
#include "lcr/commands.h"

#include "common/app.h"
#include "common/args.h"
#include "common/output.h"
#include "common/saves.h"
#include "lcr/names.h"
#include "lcr/play/dialogue.h"
#include "lcr/save_file.h"
#include "lcr/setup.h"

static bool seat_players(lcr_game *game, char *const *names)
{
    if (*names)
        return names_from_arguments(game, names);
    line_reader *reader = names_open(args_text("names"));
    if (!reader || reader->file != stdin)
        return reader && names_read(game, reader, NAMES_LISTED);

    puts("Type the names in turn order, one per line. An empty line starts the game.");
    return app_flush() && names_read(game, reader, NAMES_ASKED_UNTIL_BLANK);
}

static bool set_up(table *at, char *const *names)
{
    const char *path = args_text("load");
    if (!path)
        return app_check(lcr_game_new(&at->game), "start a game") &&
               seat_players(at->game, names) && setup_apply(at->game);
    return save_file_read(path, &at->game, &at->rng) &&
           (lcr_game_is_over(at->game) || lcr_game_dice_due(at->game) >= 0 ||
            app_error("cannot play %s: too few players have chips", path));
}

bool play_command(void)
{
    char *const *names = args_parse(SETUP_OPTIONS " load= output=");
    setup_check_options();
    const char *input_path = args_text("load") ? args_text("load") : args_text("names");
    if (input_path)
        args_refuse_operands(names);
    const uint64_t seed = args_seed();
    const char *log_path = args_text("output");

    table at = {.keeps_log = log_path != NULL};
    bool played = (!log_path || output_check(log_path, input_path)) && set_up(&at, names);
    /* A seed that is given outranks a saved generator. */
    const bool uses_seed = !at.rng || args_text("seed");
    if (played && uses_seed) {
        boardgames_rng_free(at.rng);
        played = app_check(boardgames_rng_new(&at.rng, seed), "start");
    }
    played = played && play(&at);
    if (played && uses_seed)
        args_note_seed(seed);
    played = played && (!log_path || output_save(log_path, input_path, text_string(&at.log)));
    table_release(&at);
    return played && !saves_last_attempt_failed();
}
