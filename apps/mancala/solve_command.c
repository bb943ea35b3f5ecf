/* `mancala solve`: prints the fewest moves of a board. */
#include "mancala/commands.h"

#include "console/buffer.h"
#include "console/job.h"
#include "console/limits.h"
#include "console/message.h"
#include "console/progress.h"
#include "console/stdout.h"
#include "console/text.h"
#include "mancala/best_line.h"
#include "mancala/board.h"
#include "mancala/deal.h"

#include <signal.h>
#include <stdlib.h>

const char solve_help[] =
    "Usage: mancala solve [BOARD] [OPTION]...\n"
    "Find the fewest moves that win a BOARD, such as 3,0,4,0,2.\n"
    "\n"
    "  --load FILE      solve a saved game instead, from where it stands\n"
    "  --buckets N      solve a deal instead, onto N buckets\n"
    "  --stones N       and of N stones\n"
    "  --level LEVEL    deal an easy, medium or hard board, if it is not too large\n"
    "  --seed N         deal the same board every time\n"
    "  --memory MIB     limit the memory (default 1024, or half a container's)\n"
    "  --time SECONDS   stop after this long (default: no limit)\n"
    "  --json           print the result as JSON\n";

typedef struct solve_options {
    char **board_words;
    const char *load;
    deal_options deal;
    limits limits;
    bool json;
} solve_options;

static solve_options read_options(int argc, char **argv)
{
    solve_options options = {0};
    option_table table = {0};
    option_add_text(&table, "load", &options.load);
    deal_add_options(&table, &options.deal);
    limits_add_options(&table, &options.limits);
    option_add_flag(&table, "json", &options.json);
    options.board_words = options_parse(&table, argc, argv, (const char *[]){solve_help, NULL});

    if (options.load)
        options_refuse_operands(options.board_words);
    const bool has_board = options.load || options.board_words[0];
    const bool has_buckets = options.deal.buckets != NOT_GIVEN;
    const bool has_stones = options.deal.stones != NOT_GIVEN;
    if (has_board &&
        (has_buckets || has_stones || options.deal.level || options.deal.seed.is_given))
        fail_usage("solve needs a board or a deal, not both: drop --buckets, --stones, --level and "
                   "--seed");
    deal_check_options(options.deal);
    if (!has_board && !(has_buckets && has_stones))
        fail_usage("solve needs a board like 3,0,4, or --load, or --buckets and --stones");
    return options;
}

/* The shell splits `3 0 4` and `[3, 0, 4]` into several words. */
static mancala_game *parse_words(char *const *words)
{
    buffer text = {0};
    buffer_add(&text, words[0]);
    for (int i = 1; words[i]; i++) {
        buffer_add(&text, " ");
        buffer_add(&text, words[i]);
    }
    text_trim(text.bytes); /* a line from a file may bring its byte-order mark */
    mancala_game *game = board_parse(text.bytes, "solve");
    free(text.bytes);
    return game;
}

static mancala_game *set_up(const solve_options *options, mancala_solver *solver)
{
    if (options->load)
        return board_load(options->load);
    if (options->board_words[0])
        return parse_words(options->board_words);
    return deal_game(options->deal, solver, options->limits);
}

/* False if the board was not typed, or if, like `1,2 3,4`, it may have been meant as two. */
static bool is_board_plain_to_see(char *const *words, const mancala_game *game)
{
    if (!words[0])
        return false;
    int commas = 0;
    for (; *words; words++)
        for (const char *next = *words; *next; next++)
            commas += *next == ',';
    return commas == 0 || commas == mancala_bucket_count(game) - 1;
}

static volatile sig_atomic_t is_interrupted;

static void on_ctrl_c(int signal_number)
{
    is_interrupted = true;
    signal(signal_number, SIG_DFL); /* a second one ends the program at once */
}

static bool report_until_interrupted(void *bar, double fraction)
{
    progress_show(bar, fraction);
    return !is_interrupted;
}

/* Ctrl-C stops the search, so that the best line so far can still be printed. */
static mancala_solution *search(mancala_solver *solver, const mancala_game *game, limits allowed)
{
    if (signal(SIGINT, on_ctrl_c) == SIG_IGN)
        signal(SIGINT, SIG_IGN);

    job work;
    job_begin(&work, "Solving", allowed);
    boardgames_options_set_progress(work.options, report_until_interrupted, &work.bar);
    mancala_solution *line = best_line(solver, game, work.options);
    job_end(&work);
    return line;
}

static void print_json(const mancala_game *game, const mancala_solution *line)
{
    printf("{\"board\": [%s]", board_list(game, ", ").text);
    printf(", \"length\": %d", mancala_solution_length(line));
    printf(", \"lower_bound\": %d", mancala_solution_lower_bound(line));
    printf(", \"optimal\": %s", mancala_solution_is_optimal(line) ? "true" : "false");
    printf(", \"moves\": [");
    best_line_print(line, ", ");
    printf("]}\n");
}

static void print_words(const mancala_solution *line)
{
    const int length = mancala_solution_length(line);
    if (length > 0) {
        printf("Play these buckets: ");
        best_line_print(line, " ");
        printf("\n");
    }
    printf("Won in %d move%s. ", length, plural(length));
    if (mancala_solution_is_optimal(line)) {
        printf("This is proven to be the fewest.\n");
        return;
    }
    const int bound = mancala_solution_lower_bound(line);
    printf("This is not proven to be the fewest.\n");
    printf("Every line needs at least %d, so this one is at most %d too long.\n", bound,
           length - bound);
}

bool solve_command(int argc, char **argv)
{
    const solve_options options = read_options(argc, argv);
    mancala_solver *solver = NULL; /* which proves a deal as it grades it */
    must_succeed(mancala_solver_new(&solver), "start");
    mancala_game *game = set_up(&options, solver);
    if (!options.json && !is_board_plain_to_see(options.board_words, game))
        printf("Board: %s\n", board_list(game, ",").text);

    mancala_solution *line = search(solver, game, options.limits);
    mancala_solver_free(solver);
    const bool is_solved = line != NULL;
    if (!is_solved)
        complain("cannot solve the board: out of memory");
    else if (options.json)
        print_json(game, line);
    else
        print_words(line);
    mancala_solution_free(line);
    mancala_free(game);

    stdout_flush();
    if (is_interrupted)
        system_die_of(SIGINT);
    return is_solved;
}
