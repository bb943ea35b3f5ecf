#include "common/app.h"
#include "common/job.h"
#include "common/prompt.h"
#include "mancala/board.h"
#include "mancala/play.h"
#include "mancala/save_file.h"
#include "mancala/solve.h"

#include <string.h>

enum { BUCKETS, STONES, SEED, BOARD, LOAD, OPTION_COUNT };
enum { NOT_GIVEN = -1 };

static const char help[] =
    "Usage: mancala [OPTION]...\n"
    "  or:  mancala solve [BOARD] [OPTION]...\n"
    "Play solitaire Mancala: sow every stone into the goal in the fewest moves.\n"
    "Or solve a BOARD, such as 3,0,4,0,2, to find those moves.\n"
    "\n"
    "To play:\n"
    "  --buckets N      deal onto N buckets, instead of asking\n"
    "  --stones N       deal N stones, instead of asking\n"
    "  --seed N         deal the same board every time\n"
    "  --board BOARD    play a given board\n"
    "  --load FILE      go on with a saved game\n"
    "\n"
    "To solve, give a BOARD, or --load, or --buckets and --stones; and:\n" JOB_HELP "\n" ARGS_HELP;

static const char intro[] = "This program will play a modified solitaire version of\n"
                            "the game of Mancala. Your goal is to get all the stones\n"
                            "from the buckets on the left into the goal on the right\n"
                            "in the least number of moves possible.\n";

static bool ask_for_size(int *buckets, int *stones)
{
    if (*buckets != NOT_GIVEN && *stones != NOT_GIVEN)
        return true;
    puts("Before we begin, choose:");
    if (*buckets == NOT_GIVEN &&
        !prompt_ask_number("    How many buckets do you want? > ", 1, MANCALA_MAX_BUCKETS, buckets))
        return false;
    if (*stones == NOT_GIVEN &&
        !prompt_ask_number("    How many stones do you want? > ", 0, MANCALA_MAX_STONES, stones))
        return false;
    puts("");
    return true;
}

static mancala_game *deal(const arg_option *options)
{
    int buckets = args_int(&options[BUCKETS], 1, MANCALA_MAX_BUCKETS, NOT_GIVEN);
    int stones = args_int(&options[STONES], 0, MANCALA_MAX_STONES, NOT_GIVEN);
    uint64_t seed = 0;
    if (!args_seed(&options[SEED], &seed))
        return NULL;

    puts(intro);
    mancala_game *game = ask_for_size(&buckets, &stones) ? board_deal(buckets, stones, seed) : NULL;
    if (game)
        args_note_seed(&options[SEED], seed);
    return game;
}

static mancala_game *set_up(const arg_option *options)
{
    args_refuse_both(&options[BOARD], &options[LOAD]);
    const arg_option *given = options[BOARD].text ? &options[BOARD] : &options[LOAD];
    if (!given->text)
        return deal(options);

    args_refuse_both(given, &options[BUCKETS]);
    args_refuse_both(given, &options[STONES]);
    args_number(&options[SEED], 0, UINT64_MAX, 0); /* nothing is dealt, but a typo is still one */
    mancala_game *game = options[BOARD].text ? board_from_argument("--board", given->text)
                                             : save_file_read(given->text);
    if (game)
        puts(intro);
    return game;
}

int main(int argc, char **argv)
{
    app_start("mancala");
    if (argc > 1 && strcmp(argv[1], "solve") == 0)
        return app_finish(solve_command(argc - 1, argv + 1, help));

    arg_option options[OPTION_COUNT + 1] = {
        [BUCKETS] = {.name = "buckets"}, [STONES] = {.name = "stones"}, [SEED] = {.name = "seed"},
        [BOARD] = {.name = "board"},     [LOAD] = {.name = "load"},
    };
    args_refuse_operands(argc, argv, args_parse(argc, argv, options, help));

    mancala_game *game = set_up(options);
    const bool succeeded = game && play(game);
    mancala_free(game);
    return app_finish(succeeded);
}
