#include "mancala/solve.h"

#include "common/app.h"
#include "common/args.h"
#include "common/job.h"
#include "common/text/buffer.h"
#include "mancala/board.h"
#include "mancala/save_file.h"

#include <boardgames/mancala_solver.h>

#include <stdlib.h>

/* The shell splits `3 0 4` and `[3, 0, 4]` into several words. */
static mancala_game *board_from_words(char *const *words)
{
    text_buffer text = {0};
    while (*words && text_append(&text, text.bytes ? " " : "") && text_append(&text, *words))
        words++;
    mancala_game *game = *words ? NULL : board_from_argument("solve", text_string(&text));
    free(text.bytes);
    return game;
}

static mancala_game *choose_board(char *const *words)
{
    const char *path = args_text("load");
    const bool is_dealt = args_text("buckets") || args_text("stones") || args_text("seed");
    if (!!*words + !!path + is_dealt != 1 ||
        (is_dealt && (!args_text("buckets") || !args_text("stones"))))
        app_usage_error("solve needs a board, such as 3,0,4; or --load; or --buckets and --stones");
    if (!is_dealt)
        return path ? save_file_read(path) : board_from_words(words);

    const int buckets = args_int("buckets", 1, MANCALA_MAX_BUCKETS, 0);
    const int stones = args_int("stones", 0, MANCALA_MAX_STONES, 0);
    return board_deal(buckets, stones, args_seed());
}

static void print_board(const mancala_game *game, const char *separator)
{
    for (int i = 0; i < mancala_bucket_count(game); i++)
        printf("%s%d", i > 0 ? separator : "", mancala_stones(game, i));
}

static void print_moves(const mancala_solution *solution, const char *separator)
{
    for (int i = 0; i < mancala_solution_length(solution); i++)
        printf("%s%d", i > 0 ? separator : "", mancala_solution_move(solution, i) + 1);
}

static void print_json(const mancala_game *game, const mancala_solution *solution)
{
    printf("{\"board\": [");
    print_board(game, ", ");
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

/* After Ctrl-C, the solver still has its best line, which a call with no time to work gives. */
static boardgames_status solve(mancala_solution **solution, const mancala_game *game,
                               boardgames_options *limits)
{
    mancala_solver *solver = NULL;
    job_catch_interrupt();
    boardgames_status status = mancala_solver_new(&solver);
    if (status == BOARDGAMES_OK)
        status = mancala_solver_solve(solution, solver, game, limits);
    if (status == BOARDGAMES_ERR_CANCELLED) {
        boardgames_options_set_progress(limits, NULL, NULL);
        boardgames_options_set_time_limit(limits, 1e-9);
        status = mancala_solver_solve(solution, solver, game, limits);
    }
    mancala_solver_free(solver);
    return status;
}

bool solve_command(void)
{
    char *const *words = args_parse(JOB_OPTIONS " buckets= stones= seed= load=");
    boardgames_options *limits = job_start();
    mancala_game *game = choose_board(words);
    if (game && !*words && !args_text("json")) {
        printf("Board: ");
        print_board(game, ",");
        printf("\n");
    }

    mancala_solution *solution = NULL;
    const boardgames_status status =
        limits && game ? solve(&solution, game, limits) : BOARDGAMES_OK;
    job_wipe_bar();
    boardgames_options_free(limits);
    const bool solved = app_check(status, "solve") && solution;
    if (solved && args_text("json"))
        print_json(game, solution);
    else if (solved)
        print_words(solution);
    mancala_solution_free(solution);
    mancala_free(game);
    job_pass_on_interrupt();
    return solved;
}
