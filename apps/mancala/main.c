/* Sets up the board that the command line asks for, to be played or solved. */
#include "mancala/mancala.h"

const char app_name[] = "mancala";

static const char help[] =
    "Usage: mancala [OPTION]...\n"
    "  or:  mancala solve [BOARD] [OPTION]...\n"
    "Play solitaire Mancala: sow every stone into the goal in the fewest moves.\n"
    "Or solve a BOARD, such as 3,0,4,0,2, to find those moves.\n"
    "\n"
    "To play:\n"
    "  --buckets N      deal onto N buckets, instead of asking\n"
    "  --stones N       deal N stones, instead of asking\n"
    "  --level LEVEL    deal an easy, medium or hard board\n"
    "  --seed N         deal the same board every time\n"
    "  --board BOARD    play a given board\n"
    "  --load FILE      go on with a saved game\n"
    "\n"
    "To solve, give a BOARD, or --load, or --buckets and --stones; and:\n" SHARED_HELP;

static const char intro[] = "This program will play a modified solitaire version of\n"
                            "the game of Mancala. Your goal is to get all the stones\n"
                            "from the buckets on the left into the goal on the right\n"
                            "in the least number of moves possible.\n";

static mancala_game *parse_board(const char *label, const char *text)
{
    int stones[MANCALA_MAX_BUCKETS];
    const int buckets = parse_list(text, stones, MANCALA_MAX_BUCKETS);
    if (buckets == 0)
        app_bad_usage("%s needs counts like 3,0,4, not '%s'", label, text_excerpt(text));
    mancala_game *game = NULL;
    const boardgames_status status = mancala_new_from_board(&game, stones, buckets);
    if (status == BOARDGAMES_ERR_LIMIT)
        app_fail(EXIT_USAGE, "%s takes at most %d buckets and %d stones", label,
                 MANCALA_MAX_BUCKETS, MANCALA_MAX_STONES);
    app_require(status, "set up the board");
    return game;
}

static mancala_game *deal(const arguments *args, mancala_solver *solver, int buckets, int stones)
{
    boardgames_rng *rng = NULL;
    mancala_game *game = NULL;
    app_require(boardgames_rng_new(&rng, args_seed(args)), "deal");
    const mancala_level level = (mancala_level)(args->level - 1);
    const boardgames_status status =
        args->level && stones > 0
            ? mancala_solver_deal(&game, solver, buckets, stones, level, rng, job_limits(args, 0))
            : mancala_new(&game, buckets, stones, rng);
    boardgames_rng_free(rng);
    if (status == BOARDGAMES_ERR_LIMIT)
        app_fail(EXIT_FAILURE, "that board is too large for --level; try fewer buckets or stones");
    app_require(status, "deal");
    args_note_seed(args);
    return game;
}

static int ask_how_many(int number, const char *things, int least, int most)
{
    while (number == NOT_GIVEN) {
        const char *answer = prompt_ask("    How many %s do you want? > ", things);
        if (!answer)
            exit(EXIT_FAILURE);
        number = parse_int(answer, least, most);
        if (number == NOT_GIVEN)
            app_error("type a whole number from %d to %d", least, most);
    }
    return number;
}

static mancala_game *set_up_to_play(const arguments *args, mancala_solver *solver)
{
    mancala_game *game = args->board ? parse_board("--board", args->board) : NULL;
    load_save(args->load, &game, NULL);
    puts(intro);
    if (game || (args->buckets != NOT_GIVEN && args->stones != NOT_GIVEN))
        return game ? game : deal(args, solver, args->buckets, args->stones);
    puts("Before we begin, choose:");
    const int buckets = ask_how_many(args->buckets, "buckets", 1, MANCALA_MAX_BUCKETS);
    const int stones = ask_how_many(args->stones, "stones", 0, MANCALA_MAX_STONES);
    puts("");
    return deal(args, solver, buckets, stones);
}

static mancala_game *set_up_to_solve(const arguments *args)
{
    const int sizes = (args->buckets != NOT_GIVEN) + (args->stones != NOT_GIVEN);
    if (*args->operands || args->load ? sizes > 0 || args->has_seed : sizes < 2)
        app_bad_usage("solve needs a board like 3,0,4, or --load, or --buckets and --stones");

    /* The shell splits `3 0 4` and `[3, 0, 4]` into several words. */
    static text_buffer text;
    for (char **word = args->operands; *word; word++) {
        text_append(&text, word > args->operands ? " " : "");
        text_append(&text, *word);
    }
    mancala_game *game = text.bytes ? parse_board("solve", text.bytes) : NULL;
    load_save(args->load, &game, NULL);
    game = game ? game : deal(args, NULL, args->buckets, args->stones);

    /* `1,2 3,4` may have been meant as two boards, so it is shown like one that was not typed. */
    int commas = 0;
    for (const char *c = text.bytes; c && *c; c++)
        commas += *c == ',';
    if (!args->json && (!text.bytes || (commas > 0 && commas + 1 < mancala_bucket_count(game))))
        printf("Board: %s\n", board_text(game, ","));
    return game;
}

int main(int argc, char **argv)
{
    system_start(output_drop_draft);
    const bool solves = argc > 1 && strcmp(argv[1], "solve") == 0;
    const arguments *args =
        args_parse(solves ? MANCALA_SOLVE : MANCALA_PLAY, argc - solves, argv + solves, help);
    mancala_solver *solver = NULL; /* one for the whole game, so that later answers come quickly */
    app_require(mancala_solver_new(&solver), "start");
    mancala_game *game = solves ? set_up_to_solve(args) : set_up_to_play(args, solver);
    const bool succeeded = solves ? solve(args, game, solver) : play(args, game, solver);
    mancala_solver_free(solver);
    mancala_free(game);
    return app_finish(succeeded);
}
