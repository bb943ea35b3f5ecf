/* The cost of a move, the difficulty of a board, and deals by level. */
#include "plain_solver.h"
#include "support.h"

enum { KIB = 1 << 10 };

/* A time limit that is over before the first step. */
static const double instant = 1e-12;

static const char *next_cell(const char *cell)
{
    return strchr(cell, '\t') + 1;
}

static void assert_cost(mancala_solver *solver, const mancala_game *game, int bucket, int cost)
{
    int least = -1;
    int most = -1;
    assert_ok(mancala_solver_move_cost(&least, &most, solver, game, bucket, NULL));
    assert_int_equal(least, cost);
    assert_int_equal(most, cost);
}

TEST(the_known_costs_and_difficulties_are_right)
{
    text table = read_data("mancala/costs.tsv");
    mancala_solver *solver = new_solver();
    int rows = 0;
    strtok(table.chars, "\n");
    for (const char *row; (row = strtok(NULL, "\n")) != NULL; rows++) {
        mancala_game *game = board_of(row);
        const char *cell = next_cell(next_cell(row));
        double costs[16];
        const int buckets = read_numbers(cell, costs);
        for (int i = 0; i < buckets; i++)
            assert_cost(solver, game, i, (int)costs[i]);
        double bits = NAN;
        assert_ok(mancala_solver_difficulty(&bits, solver, game, NULL));
        assert_near(bits, strtod(next_cell(cell), NULL), 1e-6);
        mancala_free(game);
    }
    assert_int_equal(rows, 20);
    mancala_solver_free(solver);
}

TEST(the_known_puzzles_are_dealt)
{
    text table = read_data("mancala/puzzles.tsv");
    mancala_solver *solver = new_solver();
    int rows = 0;
    strtok(table.chars, "\n");
    for (char *cell; (cell = strtok(NULL, "\n")) != NULL; rows++) {
        const int buckets = (int)strtol(cell, &cell, 10);
        const int stones = (int)strtol(cell, &cell, 10);
        const uint64_t seed = strtoull(cell, &cell, 10);
        const char *board = cell;
        for (mancala_level level = MANCALA_EASY; level <= MANCALA_HARD; level++) {
            board = next_cell(board);
            boardgames_rng *rng = seeded(seed);
            mancala_game *expected = board_of(board);
            mancala_game *game = NULL;
            assert_ok(mancala_solver_deal(&game, solver, buckets, stones, level, rng, NULL));
            assert_string_equal(describe_mancala(game).chars, describe_mancala(expected).chars);
            mancala_free(game);
            mancala_free(expected);
            boardgames_rng_free(rng);
        }
    }
    assert_int_equal(rows, 4);
    mancala_solver_free(solver);
}

static mancala_game *unfinished_board(boardgames_rng *rng, bool is_lopsided)
{
    mancala_game *game = random_board(rng, is_lopsided);
    while (mancala_is_over(game)) {
        mancala_free(game);
        game = random_board(rng, is_lopsided);
    }
    return game;
}

/* Checks that the bounds hold the cost, and tells whether they meet. */
static bool bound_cost(mancala_solver *solver, mancala_game *game, int bucket,
                       const boardgames_options *options)
{
    int least = -1;
    int most = -1;
    assert_ok(mancala_solver_move_cost(&least, &most, solver, game, bucket, options));
    const int cost = plain_move_cost(game, bucket);
    assert_true(0 <= least && least <= cost && cost <= most);
    return least == most;
}

/* Checks the difficulty, and tells whether the limits allowed one. */
static bool grade(mancala_solver *solver, mancala_game *game, const boardgames_options *options)
{
    double bits = -1;
    const boardgames_status status = mancala_solver_difficulty(&bits, solver, game, options);
    assert_true(status == BOARDGAMES_OK || status == BOARDGAMES_ERR_LIMIT);
    assert_near(bits, status == BOARDGAMES_OK ? plain_difficulty(game) : -1, 1e-9);
    return status == BOARDGAMES_OK;
}

TEST(costs_and_difficulty_agree_with_a_plain_search_along_a_game)
{
    boardgames_rng *rng = seeded(7);
    mancala_solver *solver = new_solver();
    for (int trial = 0; trial < 100; trial++) {
        mancala_game *game = unfinished_board(rng, trial % 2);
        const int buckets = mancala_bucket_count(game);
        for (int turn = 0; turn < 4 && !mancala_is_over(game); turn++) {
            assert_true(turn % 2 == 0 || grade(solver, game, NULL));
            for (int i = 0; i < buckets; i++)
                assert_true(bound_cost(solver, game, (i + trial) % buckets, NULL));
            assert_true(grade(solver, game, NULL));
            assert_ok(mancala_move(game, random_below(rng, buckets)));
        }
        mancala_free(game);
    }
    mancala_solver_free(solver);
    boardgames_rng_free(rng);
}

TEST(answers_are_true_under_any_memory_limit)
{
    boardgames_rng *rng = seeded(8);
    mancala_solver *solver = new_solver();
    int open_costs = 0;
    int graded = 0;
    for (int trial = 0; trial < 300; trial++) {
        mancala_game *game = unfinished_board(rng, trial % 2);
        boardgames_options *options = options_of(1 + (size_t)random_below(rng, 100 * KIB), 0, 0);
        for (int i = 0; i < mancala_bucket_count(game); i++)
            open_costs += !bound_cost(solver, game, i, options);
        graded += grade(solver, game, options);
        boardgames_options_free(options);
        mancala_free(game);
    }
    assert_true(open_costs > 50 && graded > 50 && graded < 280);
    mancala_solver_free(solver);
    boardgames_rng_free(rng);
}

/* Each call has time for one step, and asks something else than the call before. */
TEST(questions_asked_by_turns_all_get_answers)
{
    boardgames_rng *rng = seeded(9);
    mancala_solver *solver = new_solver();
    boardgames_options *options = options_of(0, instant, 0);
    for (int trial = 0; trial < 60; trial++) {
        mancala_game *game = unfinished_board(rng, trial % 2);
        for (int rounds = 0, open = 1; open > 0; rounds++) {
            assert_true(rounds < 10000);
            open = !grade(solver, game, options);
            for (int i = 0; i < mancala_bucket_count(game); i++)
                open += !bound_cost(solver, game, i, options);
        }
        mancala_free(game);
    }
    boardgames_options_free(options);
    mancala_solver_free(solver);
    boardgames_rng_free(rng);
}

static int fewest_moves(const mancala_game *game)
{
    mancala_solver *solver = new_solver();
    mancala_solution *solution = NULL;
    assert_ok(mancala_solver_solve(&solution, solver, game, NULL));
    assert_true(mancala_solution_is_optimal(solution));
    const int length = mancala_solution_length(solution);
    mancala_solution_free(solution);
    mancala_solver_free(solver);
    return length;
}

TEST(a_wide_board_has_the_costs_of_its_children)
{
    const int board[70] = {[0] = 1, [3] = 1, [61] = 1, [63] = 2, [64] = 1, [67] = 1};
    mancala_game *game = NULL;
    assert_ok(mancala_new_from_board(&game, board, COUNT(board)));
    mancala_solver *solver = new_solver();
    const int fewest = fewest_moves(game);
    for (int bucket = 0; bucket < COUNT(board); bucket++) {
        assert_ok(mancala_move(game, bucket));
        const int cost = board[bucket] > 0 ? 1 + fewest_moves(game) - fewest : 1;
        assert_ok(mancala_undo(game));
        assert_cost(solver, game, bucket, cost);
    }
    mancala_solver_free(solver);
    mancala_free(game);
}

TEST(a_board_far_too_large_gets_no_difficulty)
{
    static const int sizes[][2] = {{30, 30}, {MANCALA_MAX_BUCKETS, 100000}};
    boardgames_rng *rng = seeded(1);
    mancala_solver *solver = new_solver();
    for (int i = 0; i < COUNT(sizes); i++) {
        mancala_game *game = NULL;
        assert_ok(mancala_new(&game, sizes[i][0], sizes[i][1], rng));
        assert_fails(mancala_solver_difficulty(&(double){0}, solver, game, NULL), LIMIT);
        assert_false(mancala_solver_can_go_on(solver));
        mancala_free(game);
    }
    mancala_solver_free(solver);
    boardgames_rng_free(rng);
}

/* A call with time for one step either takes a size on, or refuses it for good. */
static bool takes_on(int buckets, int stones, size_t memory)
{
    boardgames_rng *rng = seeded(1);
    boardgames_options *options = options_of(memory, instant, 0);
    mancala_solver *solver = new_solver();
    mancala_game *game = NULL;
    assert_fails_and_clears(
        game, mancala_solver_deal(&game, solver, buckets, stones, MANCALA_EASY, rng, options),
        LIMIT);
    const bool can_go_on = mancala_solver_can_go_on(solver);
    mancala_solver_free(solver);
    boardgames_options_free(options);
    boardgames_rng_free(rng);
    return can_go_on;
}

TEST(a_size_too_large_for_the_memory_is_refused_at_once)
{
    static const int largest[][2] = {
        {1, MANCALA_MAX_STONES}, {2, 250000}, {6, 100}, {10, 48}, {12, 36}, {13, 28},
        {MANCALA_MAX_BUCKETS, 5}};
    for (int i = 0; i < COUNT(largest); i++) {
        assert_true(takes_on(largest[i][0], largest[i][1], 0));
        assert_false(takes_on(largest[i][0], largest[i][1] + 1, 0));
    }
    assert_true(takes_on(12, 39, (size_t)2 * KIB * KIB * KIB));
    assert_false(takes_on(12, 40, (size_t)2 * KIB * KIB * KIB));
    assert_true(takes_on(10, 33, KIB * KIB));
    assert_false(takes_on(10, 34, 64 * KIB * KIB));
}

TEST(a_cancel_leaves_the_answers_untouched)
{
    boardgames_rng *rng = seeded(1);
    mancala_solver *solver = new_solver();
    mancala_game *game = board_of("3,0,4,0,2");
    mancala_game *dealt = NULL;
    progress_log logs[] = {{.cancel_at = 1}, {.cancel_at = 1}, {.cancel_at = 1}};
    boardgames_options *options = options_of(0, 0, 0);
    int cost = -1;
    double bits = -1;
    watch_progress(options, &logs[0]);
    assert_fails(mancala_solver_move_cost(&cost, &cost, solver, game, 0, options), CANCELLED);
    watch_progress(options, &logs[1]);
    assert_fails(mancala_solver_difficulty(&bits, solver, game, options), CANCELLED);
    watch_progress(options, &logs[2]);
    assert_fails_and_clears(
        dealt, mancala_solver_deal(&dealt, solver, 5, 9, MANCALA_HARD, rng, options), CANCELLED);
    assert_true(cost == -1 && bits == -1);
    boardgames_options_free(options);
    mancala_free(game);
    mancala_solver_free(solver);
    boardgames_rng_free(rng);
}

TEST(nonsense_is_refused)
{
    boardgames_rng *rng = seeded(1);
    mancala_solver *solver = new_solver();
    mancala_game *game = board_of("0,1");
    int cost = 0;
    double bits = 0;
    assert_fails(mancala_solver_move_cost(NULL, &cost, solver, game, 0, NULL), ARGUMENT);
    assert_fails(mancala_solver_move_cost(&cost, NULL, solver, game, 0, NULL), ARGUMENT);
    assert_fails(mancala_solver_move_cost(&cost, &cost, NULL, game, 0, NULL), ARGUMENT);
    assert_fails(mancala_solver_move_cost(&cost, &cost, solver, NULL, 0, NULL), ARGUMENT);
    assert_fails(mancala_solver_move_cost(&cost, &cost, solver, game, -1, NULL), ARGUMENT);
    assert_fails(mancala_solver_move_cost(&cost, &cost, solver, game, 2, NULL), ARGUMENT);
    assert_fails(mancala_solver_difficulty(NULL, solver, game, NULL), ARGUMENT);
    assert_fails(mancala_solver_difficulty(&bits, NULL, game, NULL), ARGUMENT);
    assert_fails(mancala_solver_difficulty(&bits, solver, NULL, NULL), ARGUMENT);
    assert_ok(mancala_move(game, 1));
    assert_fails(mancala_solver_move_cost(&cost, &cost, solver, game, 0, NULL), STATE);
    assert_fails(mancala_solver_difficulty(&bits, solver, game, NULL), STATE);
    mancala_free(game);

    const mancala_level easy = MANCALA_EASY;
    assert_fails(mancala_solver_deal(NULL, solver, 5, 9, easy, rng, NULL), ARGUMENT);
    assert_fails_and_clears(game, mancala_solver_deal(&game, NULL, 5, 9, easy, rng, NULL),
                            ARGUMENT);
    assert_fails(mancala_solver_deal(&game, solver, 0, 9, easy, rng, NULL), ARGUMENT);
    assert_fails(mancala_solver_deal(&game, solver, 5, 0, easy, rng, NULL), ARGUMENT);
    assert_fails(mancala_solver_deal(&game, solver, 5, 9, easy - 1, rng, NULL), ARGUMENT);
    assert_fails(mancala_solver_deal(&game, solver, 5, 9, MANCALA_HARD + 1, rng, NULL), ARGUMENT);
    assert_fails(mancala_solver_deal(&game, solver, 5, 9, easy, NULL, NULL), ARGUMENT);
    assert_fails(mancala_solver_deal(&game, solver, MANCALA_MAX_BUCKETS + 1, 9, easy, rng, NULL),
                 LIMIT);
    mancala_solver_free(solver);
    boardgames_rng_free(rng);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_known_costs_and_difficulties_are_right),
        cmocka_unit_test(the_known_puzzles_are_dealt),
        cmocka_unit_test(costs_and_difficulty_agree_with_a_plain_search_along_a_game),
        cmocka_unit_test(answers_are_true_under_any_memory_limit),
        cmocka_unit_test(questions_asked_by_turns_all_get_answers),
        cmocka_unit_test(a_wide_board_has_the_costs_of_its_children),
        cmocka_unit_test(a_board_far_too_large_gets_no_difficulty),
        cmocka_unit_test(a_size_too_large_for_the_memory_is_refused_at_once),
        cmocka_unit_test(a_cancel_leaves_the_answers_untouched),
        cmocka_unit_test(nonsense_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
