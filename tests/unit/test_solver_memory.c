#include "heap.h"

/* A solver keeps its work after a failure, so leaks show only once it is freed. */
static boardgames_status solve_afresh(mancala_solution **out, const mancala_game *game,
                                      const boardgames_options *options)
{
    mancala_solver *solver = NULL;
    boardgames_status status = mancala_solver_new(&solver);
    if (status == BOARDGAMES_OK)
        status = mancala_solver_solve(out, solver, game, options);
    mancala_solver_free(solver);
    return status;
}

TEST(the_solver_survives_and_recovers)
{
    mancala_game *game = board_of("5,5,5,4,4,2,2,5");
    mancala_solution *solution = NULL;
    fail_each_allocation(solve_afresh(&solution, game, NULL), !solution);
    const long allocations = heap()->allocations;
    assert_true(allocations > 18);

    for (long turn = 1; turn < allocations; turn++) {
        mancala_solver *solver = NULL;
        mancala_solution_free(solution);
        assert_ok(mancala_solver_new(&solver));
        arm(turn);
        assert_false(survived(mancala_solver_solve(&solution, solver, game, NULL), turn));
        assert_ok(mancala_solver_solve(&solution, solver, game, NULL));
        assert_int_equal(mancala_solution_lower_bound(solution), 33);
        assert_wins(game, solution);
        mancala_solver_free(solver);
    }
    mancala_solution_free(solution);
    mancala_free(game);
    assert_int_equal(heap()->bytes, 0);
}

/* Asks for a cost, and then for the difficulty. */
static boardgames_status question(int *cost, double *bits, mancala_solver *solver,
                                  const mancala_game *game, const boardgames_options *options)
{
    int most = 0;
    const boardgames_status status =
        mancala_solver_move_cost(cost, &most, solver, game, 0, options);
    return status == BOARDGAMES_OK ? mancala_solver_difficulty(bits, solver, game, options)
                                   : status;
}

TEST(costs_and_difficulty_survive_and_recover)
{
    mancala_game *game = board_of("3,0,4,0,2");
    const size_t held_before = heap()->bytes;
    int costs[2] = {0};
    double bits[2] = {0};
    mancala_solver *solver = NULL;
    assert_ok(mancala_solver_new(&solver));
    assert_ok(question(&costs[0], &bits[0], solver, game, NULL));
    for (long turn = 1, done = 0; !done; turn++) {
        mancala_solver_free(solver);
        assert_ok(mancala_solver_new(&solver));
        arm(turn);
        done = survived(question(&costs[1], &bits[1], solver, game, NULL), turn);
        assert_ok(question(&costs[1], &bits[1], solver, game, NULL));
        assert_int_equal(costs[1], costs[0]);
        assert_near(bits[1], bits[0], 1e-9);
    }
    mancala_solver_free(solver);
    assert_int_equal(heap()->bytes, held_before);
    mancala_free(game);
}

static boardgames_status deal_afresh(mancala_game **out)
{
    mancala_solver *solver = NULL;
    boardgames_rng *rng = NULL;
    boardgames_status status = mancala_solver_new(&solver);
    if (status == BOARDGAMES_OK)
        status = boardgames_rng_new(&rng, 1);
    if (status == BOARDGAMES_OK)
        status = mancala_solver_deal(out, solver, 3, 4, MANCALA_MEDIUM, rng, NULL);
    boardgames_rng_free(rng);
    mancala_solver_free(solver);
    return status;
}

TEST(a_deal_that_fails_leaks_nothing)
{
    mancala_game *expected = NULL;
    arm(0);
    assert_ok(deal_afresh(&expected));
    const long allocations = heap()->allocations;
    int recovered = 0; /* by giving memory back */
    for (long turn = 1; turn <= allocations; turn++) {
        mancala_game *game = NULL;
        const size_t bytes = arm(turn);
        const boardgames_status status = deal_afresh(&game);
        assert_int_equal(status, game ? BOARDGAMES_OK : BOARDGAMES_ERR_MEMORY);
        if (game)
            assert_string_equal(describe_mancala(game).chars, describe_mancala(expected).chars);
        recovered += game != NULL;
        mancala_free(game);
        assert_int_equal(heap()->bytes, bytes);
    }
    arm(0);
    assert_true(recovered > 0 && recovered < allocations);
    mancala_free(expected);
}

TEST(a_whole_game_of_questions_stays_within_the_memory_limit)
{
    for (size_t limit = 100000; limit < 2000000; limit *= 4) {
        mancala_game *game = board_of("5,5,5,4,4,2,2,5");
        boardgames_options *options = options_of(limit, 0, 0);
        mancala_solver *solver = NULL;
        heap()->peak_bytes = 0;
        assert_ok(mancala_solver_new(&solver));
        for (int turn = 0; !mancala_is_over(game); turn++) {
            int cost = 0;
            double bits = 0;
            question(&cost, &bits, solver, game, options);
            assert_ok(mancala_move(game, turn % 8));
        }
        mancala_solver_free(solver);
        assert_true(heap()->peak_bytes - heap()->bytes <= limit);
        boardgames_options_free(options);
        mancala_free(game);
    }
}

TEST(the_solver_stays_within_its_memory_limit)
{
    static const char *const boards[] = {"900,700", "300,200,100", "9,9,9,9,9,9,9,9",
                                         "2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2"};
    for (int i = 0; i < COUNT(boards); i++) {
        mancala_game *game = board_of(boards[i]);
        for (size_t limit = 100000; limit < 10000000; limit *= 4) {
            boardgames_options *options = options_of(limit, 0, 0);
            mancala_solution *solution = NULL;
            heap()->peak_bytes = 0;
            assert_ok(solve_afresh(&solution, game, options));
            assert_true(heap()->peak_bytes - heap()->bytes <= limit); /* the rest is still held */
            mancala_solution_free(solution);
            boardgames_options_free(options);
        }
        mancala_free(game);
    }
}

TEST(a_solver_gives_memory_back_when_its_limit_is_lowered)
{
    mancala_game *game = board_of("9,9,9,9,9,9,9,9,9");
    mancala_solver *solver = NULL;
    const size_t held_before = heap()->bytes;
    assert_ok(mancala_solver_new(&solver));
    for (size_t limit = 2000000; limit > 100000; limit /= 4) {
        boardgames_options *options = options_of(limit, 0, 1);
        mancala_solution *solution = NULL;
        assert_ok(mancala_solver_solve(&solution, solver, game, options));
        mancala_solution_free(solution);
        boardgames_options_free(options);
        assert_true(heap()->bytes - held_before <= limit);
    }
    mancala_solver_free(solver);
    mancala_free(game);
}

static boardgames_status best_known_afresh(mancala_solution **out, const mancala_game *game)
{
    mancala_solver *solver = NULL;
    boardgames_status status = mancala_solver_new(&solver);
    if (status == BOARDGAMES_OK)
        status = mancala_solver_best_known(out, solver, game);
    mancala_solver_free(solver);
    return status;
}

TEST(the_best_known_line_survives)
{
    mancala_game *game = board_of("3,0,4,0,2");
    mancala_solution *solution = NULL;
    fail_each_allocation(best_known_afresh(&solution, game), !solution);
    assert_wins(game, solution);
    mancala_solution_free(solution);
    mancala_free(game);
}

/* Asks with no limit, in a heap of 256 KiB. It then has not one byte to spare. */
static mancala_solver *solver_that_filled_the_heap(const mancala_game *game)
{
    mancala_solver *solver = NULL;
    mancala_solution *line = NULL;
    assert_ok(mancala_solver_new(&solver));
    heap()->most_bytes = 256 << 10;
    assert_fails(mancala_solver_solve(&line, solver, game, NULL), MEMORY);
    heap()->most_bytes = heap()->bytes;
    return solver;
}

TEST(a_solver_that_filled_the_heap_gives_its_best_line_and_solves_a_small_board)
{
    mancala_game *large = board_of("3,1,1,8,5,6,3,4,4,5,5,3");
    mancala_game *small = board_of("3,0,4,0,2");
    mancala_solution *lines[2];
    mancala_solver *solver = solver_that_filled_the_heap(large);
    assert_ok(mancala_solver_best_known(&lines[0], solver, large));
    assert_true(mancala_solution_length(lines[0]) <= 55);
    mancala_solver_free(solver);

    solver = solver_that_filled_the_heap(large);
    assert_ok(mancala_solver_solve(&lines[1], solver, small, NULL));
    assert_int_equal(mancala_solution_lower_bound(lines[1]), 11);
    mancala_solver_free(solver);

    heap()->most_bytes = 0;
    assert_wins(large, lines[0]);
    mancala_solution_free(lines[0]);
    mancala_solution_free(lines[1]);
    mancala_free(small);
    mancala_free(large);
}

TEST(old_positions_make_room_for_a_line_when_no_table_is_left)
{
    mancala_game *games[] = {board_of("3,0,4,0,2"), board_of("3,1"), board_of("9,9,9")};
    mancala_solver *solver = NULL;
    mancala_solution *line = NULL;
    assert_ok(mancala_solver_new(&solver));
    for (int i = 0; i < COUNT(games); i++) {
        assert_ok(mancala_solver_solve(&line, solver, games[i], NULL));
        mancala_solution_free(line);
    }
    heap()->most_bytes = 1;
    assert_fails(mancala_solver_best_known(&line, solver, games[0]), MEMORY);
    heap()->most_bytes = 0;
    assert_ok(mancala_solver_best_known(&line, solver, games[0]));
    assert_true(mancala_solution_is_optimal(line)); /* the one that was asked for is kept */
    mancala_solution_free(line);
    assert_ok(mancala_solver_best_known(&line, solver, games[2]));
    assert_false(mancala_solution_is_optimal(line));
    mancala_solution_free(line);
    mancala_solver_free(solver);
    for (int i = 0; i < COUNT(games); i++)
        mancala_free(games[i]);
}

TEST(an_early_cost_keeps_to_the_limit_and_takes_its_brief_look_once)
{
    mancala_game *game = board_of("9,9,9,9,9,9,9,9,9,9,9,9");
    for (size_t limit = 16 << 10; limit <= 16 << 20; limit *= 4) {
        boardgames_options *options = options_of(limit, 1e-12, 0);
        const size_t bytes = heap()->peak_bytes = heap()->bytes;
        mancala_solver *solver = NULL;
        assert_ok(mancala_solver_new(&solver));
        long allocations[2];
        for (int call = 0; call < 2; call++) {
            arm(0);
            assert_ok(mancala_solver_move_cost(&(int){0}, &(int){0}, solver, game, 3, options));
            allocations[call] = heap()->allocations;
        }
        assert_true(allocations[1] <= 1 && allocations[0] > 5);
        mancala_solver_free(solver);
        assert_true(heap()->peak_bytes - bytes <= limit && heap()->bytes == bytes);
        boardgames_options_free(options);
    }
    mancala_free(game);
}

TEST(a_brief_look_that_ran_out_of_memory_is_taken_again)
{
    mancala_game *game = board_of("9,9,9,9,9,9,9,9,9,9,9,9");
    boardgames_options *options = options_of(0, 1e-12, 0);
    int worst = 0;
    int most = 0;
    for (long turn = 1, done = 0; !done; turn++) {
        mancala_solver *solver = NULL;
        assert_ok(mancala_solver_new(&solver));
        arm(turn);
        done = survived(mancala_solver_move_cost(&(int){0}, &most, solver, game, 3, options), turn);
        assert_ok(mancala_solver_move_cost(&(int){0}, &most, solver, game, 3, options));
        worst = most > worst ? most : worst;
        mancala_solver_free(solver);
    }
    assert_int_equal(worst, most); /* the last solver met no failure */
    boardgames_options_free(options);
    mancala_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solver_survives_and_recovers),
        cmocka_unit_test(costs_and_difficulty_survive_and_recover),
        cmocka_unit_test(a_deal_that_fails_leaks_nothing),
        cmocka_unit_test(a_whole_game_of_questions_stays_within_the_memory_limit),
        cmocka_unit_test(the_solver_stays_within_its_memory_limit),
        cmocka_unit_test(a_solver_gives_memory_back_when_its_limit_is_lowered),
        cmocka_unit_test(the_best_known_line_survives),
        cmocka_unit_test(
            a_solver_that_filled_the_heap_gives_its_best_line_and_solves_a_small_board),
        cmocka_unit_test(old_positions_make_room_for_a_line_when_no_table_is_left),
        cmocka_unit_test(an_early_cost_keeps_to_the_limit_and_takes_its_brief_look_once),
        cmocka_unit_test(a_brief_look_that_ran_out_of_memory_is_taken_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
