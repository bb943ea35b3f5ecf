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

TEST(the_solver_stays_within_its_memory_limit)
{
    static const char *const boards[] = {"900,700", "300,200,100", "9,9,9,9,9,9,9,9",
                                         "2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2"};
    for (int i = 0; i < COUNT(boards); i++) {
        mancala_game *game = board_of(boards[i]);
        for (size_t limit = 100000; limit < 10000000; limit *= 4) {
            boardgames_options *options = options_of(limit, 0, 1 + i);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solver_survives_and_recovers),
        cmocka_unit_test(the_solver_stays_within_its_memory_limit),
        cmocka_unit_test(a_solver_gives_memory_back_when_its_limit_is_lowered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
