#include "mancala/solve.h"

#include "common/app.h"
#include "common/job.h"
#include "mancala/board.h"

#include <boardgames/mancala_solver.h>

#include <stdlib.h>
#include <string.h>

/* The shell splits `3 0 4` and `[3, 0, 4]` into several words. */
static mancala_game *board_from_words(char *const *words, int count)
{
    if (count == 0)
        app_usage_error("solve needs a board, such as 3,0,4");
    size_t size = 1;
    for (int i = 0; i < count; i++)
        size += strlen(words[i]) + 1;
    char *text = malloc(size);
    if (!text) {
        app_check(BOARDGAMES_ERR_MEMORY, "set up the board");
        return NULL;
    }
    for (int i = 0, length = 0; i < count; i++)
        length += snprintf(text + length, size - (size_t)length, i > 0 ? " %s" : "%s", words[i]);
    mancala_game *game = board_from_argument("solve", text);
    free(text);
    return game;
}

static void print_moves(const mancala_solution *solution, const char *separator)
{
    for (int i = 0; i < mancala_solution_length(solution); i++)
        printf("%s%d", i > 0 ? separator : "", mancala_solution_move(solution, i) + 1);
}

static void print_json(const mancala_game *game, const mancala_solution *solution)
{
    printf("{\"board\": [");
    for (int i = 0; i < mancala_bucket_count(game); i++)
        printf("%s%d", i > 0 ? ", " : "", mancala_stones(game, i));
    printf("], \"length\": %d, \"lower_bound\": %d, \"optimal\": %s, \"moves\": [",
           mancala_solution_length(solution), mancala_solution_lower_bound(solution),
           mancala_solution_is_optimal(solution) ? "true" : "false");
    print_moves(solution, ", ");
    printf("]}\n");
}

static void print_words(const mancala_solution *solution)
{
    const int length = mancala_solution_length(solution);
    const int bound = mancala_solution_lower_bound(solution);
    if (length > 0) {
        printf("Play these buckets: ");
        print_moves(solution, " ");
        printf("\n");
    }
    printf("Won in %d move%s. ", length, app_plural(length));
    if (mancala_solution_is_optimal(solution))
        printf("This is proven to be the fewest.\n");
    else
        printf("This is not proven to be the fewest.\n"
               "Every line needs at least %d, so this one is at most %d too long.\n",
               bound, length - bound);
}

bool solve_command(int argc, char **argv, const char *help)
{
    arg_option options[JOB_OPTION_COUNT + 1] = {JOB_OPTIONS};
    const int first_word = args_parse(argc, argv, options, help);
    boardgames_options *limits = job_start(options);
    mancala_game *game = board_from_words(argv + first_word, argc - first_word);

    mancala_solver *solver = NULL;
    mancala_solution *solution = NULL;
    const bool is_ready = limits && game && app_check(mancala_solver_new(&solver), "solve");
    const boardgames_status status = mancala_solver_solve(&solution, solver, game, limits);
    job_end(limits);

    const bool solved = is_ready && app_check(status, "solve");
    if (solved && options[JOB_JSON].text)
        print_json(game, solution);
    else if (solved)
        print_words(solution);
    mancala_solution_free(solution);
    mancala_solver_free(solver);
    mancala_free(game);
    return solved;
}
