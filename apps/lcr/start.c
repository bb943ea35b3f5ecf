/* What `lcr play` does before and after the game: its options, its players and its log. */
#include "lcr/start.h"

#include "common/app.h"
#include "common/output.h"
#include "lcr/names.h"
#include "lcr/play.h"
#include "lcr/save_file.h"
#include "lcr/setup.h"

enum { LOAD = SETUP_OPTION_COUNT, OUTPUT, OPTION_COUNT };

static bool seat_players(lcr_game *game, const char *path, char *const *names, int count)
{
    if (count > 0)
        return names_from_arguments(game, names, count);
    line_reader *reader = names_open(path);
    if (!reader || reader->file != stdin)
        return reader && names_read(game, reader, NAMES_LISTED);

    puts("Type the names in turn order, one per line. An empty line starts the game.");
    return app_flush() && names_read(game, reader, NAMES_ASKED_UNTIL_BLANK);
}

static bool load_game(table *at, const char *path)
{
    return save_file_read(path, at) &&
           (lcr_game_is_over(at->game) || lcr_game_dice_due(at->game) >= 0 ||
            app_error("cannot play %s: too few players have chips", path));
}

/* A seed that is given outranks a saved generator. */
static bool start_generator(table *at, const arg_option *option, uint64_t seed)
{
    if (at->rng && !option->text)
        return true;
    boardgames_rng_free(at->rng);
    return app_check(boardgames_rng_new(&at->rng, seed), "start");
}

bool play_command(int argc, char **argv, const char *help)
{
    arg_option options[OPTION_COUNT + 1] = {
        [LOAD] = {.name = "load"}, [OUTPUT] = {.name = "output"}};
    setup_list_options(options);
    const int first_name = args_parse(argc, argv, options, help);
    const game_setup setup = setup_read_options(options);
    const char *save_path = options[LOAD].text;
    const char *log_path = options[OUTPUT].text;
    setup_refuse_with_load(options, &options[LOAD]);
    if (save_path || setup.names)
        args_refuse_operands(argc, argv, first_name);

    uint64_t seed = 0;
    if (!args_seed(&options[SETUP_SEED], &seed) ||
        (log_path && !output_check(log_path, save_path ? save_path : setup.names)))
        return false;

    table at = {.keeps_log = log_path != NULL};
    bool played =
        save_path ? load_game(&at, save_path)
                  : app_check(lcr_game_new(&at.game), "start a game") &&
                        seat_players(at.game, setup.names, argv + first_name, argc - first_name) &&
                        setup_apply(at.game, &setup);
    const bool has_fresh_dice = !at.rng;
    bool last_save_failed = false;
    played =
        played && start_generator(&at, &options[SETUP_SEED], seed) && play(&at, &last_save_failed);
    if (played && has_fresh_dice)
        args_note_seed(&options[SETUP_SEED], seed);
    if (played && log_path)
        played = output_save(log_path, text_string(&at.log));
    table_release(&at);
    return played && !last_save_failed;
}
