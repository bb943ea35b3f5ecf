#include "common/app.h"
#include "common/args.h"
#include "common/job.h"
#include "common/prompt.h"
#include "mancala/board.h"
#include "mancala/play.h"
#include "mancala/save_file.h"
#include "mancala/solve.h"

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

static mancala_game *deal(uint64_t seed)
{
    int buckets = args_int("buckets", 1, MANCALA_MAX_BUCKETS, NOT_GIVEN);
    int stones = args_int("stones", 0, MANCALA_MAX_STONES, NOT_GIVEN);
    puts(intro);
    return ask_for_size(&buckets, &stones) ? board_deal(buckets, stones, seed) : NULL;
}

static mancala_game *set_up(void)
{
    args_refuse_operands(args_parse("buckets= stones= seed= board= load="));
    args_refuse_with("board", "load buckets stones");
    args_refuse_with("load", "buckets stones");
    const char *board = args_text("board");
    const char *path = args_text("load");
    if (!board && !path)
        return deal(args_seed());

    args_number("seed", 0, UINT64_MAX, 0); /* nothing is dealt, but a typo is still one */
    mancala_game *game = board ? board_from_argument("--board", board) : save_file_read(path);
    if (game)
        puts(intro);
    return game;
}

int main(int argc, char **argv)
{
    app_start("mancala");
    args_start(argc, argv, help);
    if (args_take_command("solve"))
        return app_finish(solve_command());

    mancala_game *game = set_up();
    const bool succeeded = game && play(game);
    mancala_free(game);
    return app_finish(succeeded);
}
