/* The cost of a move, the difficulty of a board, and deals by level. */
#include "plain_solver.h"
#include "support.h"

static mancala_solver *new_solver(void)
{
    mancala_solver *solver = NULL;
    assert_ok(mancala_solver_new(&solver));
    return solver;
}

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_known_costs_and_difficulties_are_right),
        cmocka_unit_test(the_known_puzzles_are_dealt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
