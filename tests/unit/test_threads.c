/* Most of this test's worth is in running it under ThreadSanitizer. */
#include "support.h"

#include "core/job.h"
#include "core/platform.h"

#include <pthread.h>
#include <stdatomic.h>

/* The games and options are shared by all threads, which only read them. */
typedef struct work {
    const mancala_game *board;
    const lcr_game *table;
    const boardgames_options *options;
    text outcome;
} work;

/* cmocka's asserts are not for other threads, so any failure shows in the outcome. */
static void *play_everything(void *argument)
{
    work *task = argument;
    boardgames_rng *rng = NULL;
    lcr_game *game = NULL;
    boardgames_rng_new(&rng, 1);
    lcr_game_clone(&game, task->table);
    while (lcr_game_take_turn(game, rng) == BOARDGAMES_OK)
        lcr_game_save(task->table, task->outcome.chars, TEXT_SIZE);

    mancala_game *board = NULL;
    mancala_solver *solver = NULL;
    mancala_solution *solution = NULL;
    mancala_load(&board, task->outcome.chars,
                 mancala_save(task->board, task->outcome.chars, TEXT_SIZE));
    mancala_solver_new(&solver);
    mancala_solver_solve(&solution, solver, task->board, task->options);
    for (int i = 0; i < mancala_solution_length(solution); i++)
        mancala_move(board, mancala_solution_move(solution, i));

    lcr_odds *exact = NULL;
    lcr_odds *sample = NULL;
    lcr_odds_exact(&exact, task->table, task->options);
    lcr_odds_simulate(&sample, task->table, 50000, 1, task->options);
    snprintf(task->outcome.chars, TEXT_SIZE, "winner %d, %d stones in %d, odds %.6f and %.1f",
             lcr_game_winner(game), mancala_goal(board), mancala_move_count(board),
             lcr_odds_win(exact, 0), lcr_odds_win(sample, 0));

    lcr_odds_free(exact);
    lcr_odds_free(sample);
    mancala_solution_free(solution);
    mancala_solver_free(solver);
    mancala_free(board);
    lcr_game_free(game);
    boardgames_rng_free(rng);
    return NULL;
}

TEST(separate_games_run_side_by_side)
{
    mancala_game *board = board_of("5,8,14,5,8");
    lcr_game *table = table_of(3, 3);
    boardgames_options *options = options_of(0, 0, 2);
    work alone = {board, table, options, {""}};
    work tasks[4] = {alone, alone, alone, alone};
    play_everything(&alone);
    assert_non_null(strstr(alone.outcome.chars, "40 stones in 28, odds 0.306843 and 0.3"));

    pthread_t threads[COUNT(tasks)];
    for (int i = 0; i < COUNT(tasks); i++)
        assert_int_equal(pthread_create(&threads[i], NULL, play_everything, &tasks[i]), 0);
    for (int i = 0; i < COUNT(tasks); i++) {
        pthread_join(threads[i], NULL);
        assert_string_equal(tasks[i].outcome.chars, alone.outcome.chars);
    }
    boardgames_options_free(options);
    lcr_game_free(table);
    mancala_free(board);
}

typedef struct waiting_job {
    boardgames_job job;
    atomic_bool helper_has_task;
} waiting_job;

/* The caller's task ends once the helper has one, and the helper's only when the job stops. */
static void wait_for_cancel(void *context, int worker, uint64_t task)
{
    (void)task;
    waiting_job *waiting = context;
    if (worker != BOARDGAMES_CALLER)
        waiting->helper_has_task = true;
    for (unsigned steps = 0; !waiting->helper_has_task || worker != BOARDGAMES_CALLER; steps++) {
        if (worker != BOARDGAMES_CALLER &&
            boardgames_job_poll(&waiting->job, worker) != BOARDGAMES_OK)
            return;
        boardgames_thread_wait(steps);
    }
}

TEST(a_cancel_is_heard_while_only_helpers_work)
{
#ifdef BOARDGAMES_NO_THREADS
    skip();
#endif
    progress_log log = {.cancel_at = 3};
    boardgames_options *options = options_of(0, 30, 2);
    watch_progress(options, &log);
    waiting_job waiting = {.helper_has_task = false};
    boardgames_job_start(&waiting.job, options);
    assert_fails(boardgames_job_run(&waiting.job, 2, 2, wait_for_cancel, &waiting), CANCELLED);
    boardgames_options_free(options);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(separate_games_run_side_by_side),
        cmocka_unit_test(a_cancel_is_heard_while_only_helpers_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
