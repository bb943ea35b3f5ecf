/* One long-lived solver under every kind of interruption, checked against the plain solver. */
#include "heap.h"
#include "plain_solver.h"

enum { KIB = 1 << 10, AMPLE_MEMORY = 4 << 20, MOST_TASKS = 4, DEALS = 15 };

/* Only so that a loop that would never end fails the test. */
enum { TOO_MANY_CALLS = 1000000 };

typedef enum task_kind { LINE, COST, DIFFICULTY, DEAL, TASK_KINDS } task_kind;

/* A question that a loop asks again and again. */
typedef struct task {
    mancala_game *game; /* for a deal, the puzzle that is expected */
    boardgames_rng *rng;
    task_kind kind;
    int bucket;
    mancala_level level;
    bool is_open;
    bool is_exact; /* of the last answer */
} task;

static int stones_of(const mancala_game *game)
{
    int stones = 0;
    for (int i = 0; i < mancala_bucket_count(game); i++)
        stones += mancala_stones(game, i);
    return stones;
}

/* Picks the deals in order of grade, the first of equals first, until the level's is reached. */
static mancala_game *plain_deal(int buckets, int stones, mancala_level level, uint64_t seed)
{
    boardgames_rng *rng = seeded(seed);
    mancala_game *deals[DEALS];
    double grades[DEALS];
    for (int i = 0; i < DEALS; i++) {
        assert_ok(mancala_new(&deals[i], buckets, stones, rng));
        grades[i] = round(100 * plain_difficulty(deals[i]));
    }
    int chosen = 0;
    for (int rank = 0; rank <= (int)level * (DEALS / 2); rank++) {
        for (int i = DEALS - 1; i >= 0; i--)
            chosen = grades[i] <= grades[chosen] ? i : chosen;
        grades[chosen] = 1e9;
    }
    for (int i = 0; i < DEALS; i++)
        if (i != chosen)
            mancala_free(deals[i]);
    boardgames_rng_free(rng);
    return deals[chosen];
}

/* Most often a move on or back in the same game, and sometimes a board of another size. */
static void change_board(mancala_game **game, boardgames_rng *rng)
{
    const int choice = random_below(rng, 8);
    if (choice < 2)
        mancala_undo(*game);
    else if (choice < 6)
        mancala_move(*game, random_below(rng, mancala_bucket_count(*game)));
    bool is_stale = choice == 7 || mancala_is_over(*game);
    while (is_stale) {
        mancala_free(*game);
        *game = random_board(rng, random_below(rng, 2));
        is_stale = mancala_is_over(*game);
    }
}

static task new_task(const mancala_game *game, boardgames_rng *rng)
{
    const int buckets = mancala_bucket_count(game);
    task made = {.kind = (task_kind)random_below(rng, TASK_KINDS),
                 .bucket = random_below(rng, buckets),
                 .level = (mancala_level)random_below(rng, MANCALA_HARD + 1),
                 .is_open = true};
    if (made.kind == DEAL) {
        const uint64_t seed = (uint64_t)random_below(rng, 3);
        made.game = plain_deal(buckets, 1 + stones_of(game) / 2, made.level, seed);
        made.rng = seeded(seed);
    } else {
        assert_ok(mancala_clone(&made.game, game));
    }
    return made;
}

/* Each of these stops the failing allocations before it checks, since the checks allocate too. */
static boardgames_status ask_line(task *asked, mancala_solver *solver,
                                  const boardgames_options *options)
{
    mancala_solution *line = NULL;
    const boardgames_status status = mancala_solver_solve(&line, solver, asked->game, options);
    arm(0);
    if (status == BOARDGAMES_OK) {
        assert_wins(asked->game, line);
        assert_true(mancala_solution_lower_bound(line) <= plain_fewest_moves(asked->game));
        assert_int_equal(mancala_solution_is_final(line), !mancala_solver_can_go_on(solver));
    }
    asked->is_exact = mancala_solution_is_optimal(line);
    mancala_solution_free(line);
    return status;
}

static boardgames_status ask_cost(task *asked, mancala_solver *solver,
                                  const boardgames_options *options)
{
    int least = -1;
    int most = -2;
    const boardgames_status status =
        mancala_solver_move_cost(&least, &most, solver, asked->game, asked->bucket, options);
    arm(0);
    const int cost = plain_move_cost(asked->game, asked->bucket);
    assert_int_equal(status == BOARDGAMES_OK, least <= cost && cost <= most);
    asked->is_exact = least == most;
    return status;
}

static boardgames_status ask_difficulty(task *asked, mancala_solver *solver,
                                        const boardgames_options *options)
{
    double bits = -1;
    const boardgames_status status = mancala_solver_difficulty(&bits, solver, asked->game, options);
    arm(0);
    asked->is_exact = status == BOARDGAMES_OK;
    assert_near(bits, asked->is_exact ? plain_difficulty(asked->game) : -1, 1e-9);
    return status;
}

static boardgames_status ask_deal(task *asked, mancala_solver *solver,
                                  const boardgames_options *options)
{
    mancala_game *dealt = NULL;
    const boardgames_status status =
        mancala_solver_deal(&dealt, solver, mancala_bucket_count(asked->game),
                            stones_of(asked->game), asked->level, asked->rng, options);
    arm(0);
    asked->is_exact = status == BOARDGAMES_OK;
    if (asked->is_exact)
        assert_string_equal(describe_mancala(dealt).chars, describe_mancala(asked->game).chars);
    mancala_free(dealt);
    return status;
}

/* Most calls have time for one step. Some are cancelled, and in some an allocation fails. */
static boardgames_status ask_once(task *asked, mancala_solver *solver, size_t memory,
                                  boardgames_rng *rng)
{
    static boardgames_status (*const ask[])(task *, mancala_solver *,
                                            const boardgames_options *) = {
        [LINE] = ask_line, [COST] = ask_cost, [DIFFICULTY] = ask_difficulty, [DEAL] = ask_deal};
    const double seconds = random_below(rng, 200) == 0 ? 0 : 1e-12;
    boardgames_options *options = options_of(memory, seconds, 0);
    progress_log log = {.cancel_at = random_below(rng, 8) == 0};
    watch_progress(options, &log);
    arm(random_below(rng, 8) == 0 ? 1 + random_below(rng, 4) : 0);
    const boardgames_status status = ask[asked->kind](asked, solver, options);
    boardgames_options_free(options);

    const bool can_go_on = mancala_solver_can_go_on(solver);
    if (status == BOARDGAMES_ERR_CANCELLED)
        assert_true(can_go_on && log.cancel_at == 1);
    else if (status == BOARDGAMES_ERR_MEMORY || seconds == 0)
        assert_false(can_go_on);
    asked->is_open = can_go_on || status == BOARDGAMES_ERR_MEMORY;
    return status;
}

/* Returns how many of the calls ran out of memory. */
static int ask_by_turns(task *tasks, int count, mancala_solver *solver, size_t memory,
                        boardgames_rng *rng)
{
    int failures = 0;
    int open = count;
    for (int call = 0; open > 0; call++) {
        assert_true(call < TOO_MANY_CALLS);
        task *next = &tasks[call % count];
        if (!next->is_open)
            continue;
        failures += ask_once(next, solver, memory, rng) == BOARDGAMES_ERR_MEMORY;
        open -= !next->is_open;
    }
    return failures;
}

TEST(every_loop_ends_with_a_true_answer)
{
    boardgames_rng *rng = seeded(10);
    mancala_game *game = board_of("3,0,4,0,2");
    mancala_solver *solver = new_solver();
    int inexact = 0;
    int failures = 0;
    for (int round = 0; round < 300; round++) {
        /* With little memory, the solver is sure to remember only two positions and one deal. */
        const bool is_cramped = round / 10 % 3 == 2;
        const size_t memory = is_cramped ? 1 + (size_t)random_below(rng, 60 * KIB) : AMPLE_MEMORY;
        int count = 1 + random_below(rng, is_cramped ? 2 : MOST_TASKS);
        task tasks[MOST_TASKS];
        for (int i = 0; i < count; i++) {
            change_board(&game, rng);
            tasks[i] = new_task(game, rng);
            if (is_cramped && tasks[i].kind == DEAL)
                count = i + 1;
        }
        failures += ask_by_turns(tasks, count, solver, memory, rng);
        for (int i = 0; i < count; i++) {
            assert_true(tasks[i].is_exact || is_cramped);
            inexact += !tasks[i].is_exact;
            mancala_free(tasks[i].game);
            boardgames_rng_free(tasks[i].rng);
        }
    }
    assert_true(inexact > 10 && failures > 100);
    mancala_solver_free(solver);
    mancala_free(game);
    boardgames_rng_free(rng);
    assert_int_equal(heap()->bytes, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_loop_ends_with_a_true_answer)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
