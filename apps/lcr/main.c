#include "common/app.h"
#include "common/job.h"
#include "lcr/dice.h"
#include "lcr/odds.h"
#include "lcr/play.h"

#include <boardgames/lcr.h>

#include <string.h>

enum { OUTPUT, NAMES, SEED, DICE, CHIPS, OPTION_COUNT };

static const char help[] =
    "Usage: lcr [OPTION]...\n"
    "  or:  lcr odds (--players N | --position CHIPS) [OPTION]...\n"
    "Play a game of Left, Center, Right, and log every turn.\n"
    "Or work out the odds: each seat's chance, and the length of the game.\n"
    "\n"
    "To play:\n"
    "  --output FILE    write the log to FILE, or - for standard output\n"
    "  --names FILE     read a player from each line of FILE, or - for standard input\n"
    "  --dice DICE      replay given dice, such as 'LdC CCR'\n"
    "\n"
    "For the odds:\n"
    "  --players N      of a new game\n"
    "  --position LIST  of given chips, such as 3,0,1,5, from the next to roll\n"
    "  --exact          solve exactly (default: if that takes about a second)\n"
    "  --games N        simulate N games\n" JOB_HELP "\n"
    "For both:\n"
    "  --chips N        start each player with N chips (default 3)\n"
    "  --seed N         roll the same dice every time\n" ARGS_HELP;

int main(int argc, char **argv)
{
    app_start("lcr");
    if (argc > 1 && strcmp(argv[1], "odds") == 0)
        return app_finish(odds_command(argc - 1, argv + 1, help));

    arg_option options[OPTION_COUNT + 1] = {
        [OUTPUT] = {.name = "output"}, [NAMES] = {.name = "names"}, [SEED] = {.name = "seed"},
        [DICE] = {.name = "dice"},     [CHIPS] = {.name = "chips"},
    };
    args_refuse_operands(argc, argv, args_parse(argc, argv, options, help));
    args_refuse_both(&options[SEED], &options[DICE]);
    const char *dice = options[DICE].text;
    if (dice && !dice_are_valid(dice))
        app_usage_error("--dice needs the letters L, C, R and d, not '%s'", dice);

    play_settings settings = {
        .output = options[OUTPUT].text,
        .names = options[NAMES].text,
        .chips = args_int(&options[CHIPS], 1, LCR_MAX_CHIPS, LCR_STARTING_CHIPS),
    };
    uint64_t seed = 0;
    const bool has_rng =
        dice ? app_check(boardgames_rng_new_from_callback(&settings.rng, dice_draw, &dice), "start")
             : args_seed(&options[SEED], &seed) &&
                   app_check(boardgames_rng_new(&settings.rng, seed), "start");
    const bool played = has_rng && play(&settings);
    if (played && !dice)
        args_note_seed(&options[SEED], seed);
    boardgames_rng_free(settings.rng);
    return app_finish(played);
}
