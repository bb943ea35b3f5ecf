/* Plain `mancala`: sets up the board that is asked for, and plays it. */
#include "mancala/commands.h"

#include "console/command.h"
#include "console/parse.h"
#include "console/prompt.h"
#include "console/stdout.h"
#include "mancala/board.h"
#include "mancala/deal.h"
#include "mancala/play.h"

#include <stdlib.h>

static const char play_help[] =
    "Usage: mancala [OPTION]...\n"
    "Play solitaire Mancala: sow every stone into the goal in the fewest moves.\n"
    "\n"
    "  --buckets N      deal onto N buckets, instead of asking\n"
    "  --stones N       deal N stones, instead of asking\n"
    "  --level LEVEL    deal an easy, medium or hard board, if it is not too large\n"
    "  --seed N         deal the same board every time\n"
    "  --board BOARD    play a given board, such as 3,0,4,0,2\n"
    "  --load FILE      go on with a saved game\n";

typedef struct play_options {
    deal_options deal;
    const char *board;
    const char *load;
} play_options;

static void refuse_deal_with(const option_table *table, const char *whole_game)
{
    options_refuse_together(table, whole_game, "buckets");
    options_refuse_together(table, whole_game, "stones");
    options_refuse_together(table, whole_game, "level");
}

static play_options read_options(int argc, char **argv)
{
    play_options options = {0};
    option_table table = {0};
    deal_add_options(&table, &options.deal);
    option_add_text(&table, "board", &options.board);
    option_add_text(&table, "load", &options.load);
    const char *const help[] = {play_help, solve_help, NULL};
    options_refuse_operands(options_parse(&table, argc, argv, help));

    options_refuse_together(&table, "load", "board");
    refuse_deal_with(&table, "load");
    refuse_deal_with(&table, "board");
    deal_check_options(options.deal);
    return options;
}

/* There is no game to lose yet, so `quit` and the end of the input just end the program. */
static int ask_how_many(line_reader *input, const char *things, int least, int most)
{
    for (;;) {
        const char *answer = prompt_ask(input, "    How many %s do you want? > ", things);
        if (!answer)
            exit(EXIT_FAILURE);
        int number = 0;
        if (parse_int(answer, least, most, &number))
            return number;

        if (is_one_of(answer, (const char *[]){QUIT_NAMES, NULL})) {
            stdout_close();
            exit(EXIT_SUCCESS);
        }
        if (is_one_of(answer, (const char *[]){HELP_NAMES, NULL}))
            puts("The stones are dealt at random into a row of buckets. For a first game,\n"
                 "try 5 buckets and 9 stones. Type quit to stop.");
        else
            complain_at(prompt_place(input), "type a whole number from %d to %d, or help", least,
                        most);
    }
}

static void ask_for_size(deal_options *options, line_reader *input)
{
    puts("Before we begin, choose:");
    if (options->buckets == NOT_GIVEN)
        options->buckets = ask_how_many(input, "buckets", 1, MANCALA_MAX_BUCKETS);
    if (options->stones == NOT_GIVEN)
        options->stones = ask_how_many(input, "stones", 0, MANCALA_MAX_STONES);
    puts("");
}

static mancala_game *deal(deal_options wanted, line_reader *input, mancala_solver *solver)
{
    if (wanted.buckets == NOT_GIVEN || wanted.stones == NOT_GIVEN)
        ask_for_size(&wanted, input);
    return deal_game(wanted, solver, (limits){0});
}

bool play_command(int argc, char **argv)
{
    play_options options = read_options(argc, argv);
    mancala_game *game = NULL;
    if (options.board)
        game = board_parse(options.board, "--board");
    if (options.load)
        game = board_load(options.load);

    puts("This program will play a modified solitaire version of\n"
         "the game of Mancala. Your goal is to get all the stones\n"
         "from the buckets on the left into the goal on the right\n"
         "in the least number of moves possible.\n");
    line_reader input;
    lines_start_stdin(&input);
    mancala_solver *solver = NULL; /* one for the whole game, so that later answers come quickly */
    must_succeed(mancala_solver_new(&solver), "start");
    if (!game)
        game = deal(options.deal, &input, solver);

    const bool is_success = play(game, solver, &input);
    mancala_solver_free(solver);
    mancala_free(game);
    return is_success;
}
