#include "lcr/lcr.h"

const char app_name[] = "lcr";

static const char help[] =
    "Usage: lcr [OPTION]...\n"
    "  or:  lcr play [NAME]... [OPTION]...\n"
    "  or:  lcr odds [OPTION]...\n"
    "Log a game of Left, Center, Right that plays itself.\n"
    "Or play one a turn at a time, with these dice or your own.\n"
    "Or work out the odds: each seat's chance, and the length of the game.\n"
    "\n"
    "The game:\n"
    "  --names FILE     read a player from each line of FILE; - is standard input\n"
    "  --chips N        start each player with N chips (default 3)\n"
    "  --clockwise      L passes to the next player, and R to the previous\n"
    "  --wild           a W on each die robs a player, and three take the pot\n"
    "  --dot-out        the last player with chips must roll and keep them all\n"
    "  --seed N         roll the same dice every time\n"
    "  --load FILE      start from a saved game (play and odds)\n"
    "\n"
    "The log:\n"
    "  --output FILE    write it to FILE, or - for standard output (lcr and play)\n"
    "  --dice DICE      replay given dice, such as 'LdC CCR' (lcr alone)\n"
    "\n"
    "The odds:\n"
    "  --players N      of a new game\n"
    "  --position LIST  of given chips, such as 3,0,1,5, from the next to roll\n"
    "  --exact          solve exactly (default: if that takes about a second)\n"
    "  --games N        simulate N games\n"
    "  --lengths        draw a histogram of the game's length\n" SHARED_HELP;

int main(int argc, char **argv)
{
    system_start(output_drop_draft);
    if (argc > 1 && strcmp(argv[1], "play") == 0)
        return app_finish(play(args_parse(LCR_PLAY, argc - 1, argv + 1, help)));
    if (argc > 1 && strcmp(argv[1], "odds") == 0)
        return app_finish(find_odds(args_parse(LCR_ODDS, argc - 1, argv + 1, help)));
    return app_finish(log_game(args_parse(LCR_LOG, argc, argv, help)));
}
