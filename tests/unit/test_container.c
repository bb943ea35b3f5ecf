/* The default memory limit, in a container whose files the linker's --wrap makes up. */
#include "plain_solver.h"
#include "support.h"

#include "mancala/solver/solver.h"

enum { MIB = 1 << 20 };

static char memory_max[32];
static int lookups;

/* NOLINTBEGIN(*-reserved-identifier): the linker chooses these names. */
FILE *__wrap_fopen(const char *path, const char *mode)
{
    static char groups[] = "0::/\n";
    if (strcmp(path, "/proc/self/cgroup") == 0) {
        lookups++;
        return fmemopen(groups, strlen(groups), mode);
    }
    return strstr(path, "/memory.max") ? fmemopen(memory_max, strlen(memory_max), mode) : NULL;
}

FILE *__wrap_fopen64(const char *path, const char *mode)
{
    return __wrap_fopen(path, mode);
}
/* NOLINTEND(*-reserved-identifier) */

static void resize_container(double bytes)
{
    snprintf(memory_max, sizeof memory_max, "%.0f\n", bytes);
    lookups = 0;
}

TEST(the_default_is_half_of_the_container_and_at_most_a_gibibyte)
{
    static const double cases[][2] = {{256, 128}, {2046, 1023}, {3000, 1024}, {0, 1024}};
    for (int i = 0; i < COUNT(cases); i++) {
        resize_container(cases[i][0] * MIB);
        assert_near((double)boardgames_default_memory(), cases[i][1] * MIB, 0);
    }
}

TEST(large_odds_keep_to_the_container_with_null_or_new_options)
{
    lcr_game *eight = table_of(8, 3);
    lcr_game *six = table_of(6, 3);
    lcr_game *crowd = table_of(200000, 1);
    lcr_match *match = match_of(with_rules(table_of(100, 3), LCR_RULE_WILD), 1);
    assert_ok(lcr_match_roll(match, "Wdd"));
    for (int is_new = 0; is_new <= 1; is_new++) {
        resize_container(2 * MIB);
        boardgames_options *options = is_new ? options_of(0, 0, 0) : NULL;
        lcr_odds *odds = NULL;
        assert_fails(lcr_odds_exact(&odds, eight, options), LIMIT);
        assert_fails(lcr_odds_simulate(&odds, crowd, 1, 1, options), LIMIT);
        assert_fails(lcr_odds_rate_victims((double[100]){0}, 100, match, 1, 1, options), LIMIT);
        assert_ok(lcr_odds_compute(&odds, six, 1, options));
        assert_true(lcr_odds_games(odds) > 0);
        assert_int_equal(lookups, 4);
        lcr_odds_free(odds);
        boardgames_options_free(options);
    }
    lcr_match_free(match);
    lcr_game_free(crowd);
    lcr_game_free(six);
    lcr_game_free(eight);
}

TEST(many_small_workers_keep_to_the_container_too)
{
    resize_container(MIB);
    lcr_game *crowd = table_of(100000, 1);
    boardgames_options *options = options_of(0, 0, 2);
    lcr_odds *odds = NULL;
    assert_fails(lcr_odds_simulate(&odds, crowd, 1, 1, options), LIMIT);
    boardgames_options_free(options);
    lcr_game_free(crowd);
}

TEST(a_solver_looks_once_and_small_odds_never)
{
    resize_container(256 * MIB);
    mancala_solver *solver = new_solver();
    mancala_game *board = board_of("3,0,4,0,2");
    lcr_match *match = match_of(with_rules(table_of(3, 3), LCR_RULE_WILD), 1);
    lcr_game *game = table_of(4, 3);
    assert_ok(lcr_match_roll(match, "Wdd"));

    lcr_odds *odds[4];
    assert_ok(lcr_odds_compute(&odds[3], lcr_match_game(match), 1, NULL));
    assert_ok(lcr_odds_exact(&odds[0], game, NULL));
    assert_ok(lcr_odds_compute(&odds[1], game, 1, NULL));
    assert_ok(lcr_odds_simulate(&odds[2], game, 100, 1, NULL));
    assert_ok(lcr_odds_rate_victims((double[3]){0}, 3, match, 100, 1, NULL));
    assert_int_equal(lookups, 0);
    assert_ok(mancala_solver_difficulty(&(double){0}, solver, board, NULL));
    assert_ok(mancala_solver_move_cost(&(int){0}, &(int){0}, solver, board, 0, NULL));
    assert_int_equal(lookups, 1);
    assert_int_equal(solver->memory_limit, 128 * MIB);
    for (int i = 0; i < COUNT(odds); i++)
        lcr_odds_free(odds[i]);
    lcr_game_free(game);
    lcr_match_free(match);
    mancala_free(board);
    mancala_solver_free(solver);
}

TEST(a_solver_keeps_to_its_container_and_keeps_its_tables_when_that_is_resized)
{
    resize_container(2 * MIB);
    mancala_solver *solver = new_solver();
    mancala_game *game = board_of("9,9,9,9,9,9,9,9,9");
    mancala_solution *line = NULL;
    assert_ok(mancala_solver_solve(&line, solver, game, NULL));
    assert_true(solver->endings.backward.is_full && !mancala_solution_is_optimal(line));
    mancala_solution_free(line);

    resize_container(512 * MIB);
    boardgames_options *options = options_of(0, 1e-12, 0);
    assert_ok(mancala_solver_solve(&line, solver, game, options));
    assert_true(solver->endings.backward.is_full && mancala_solution_is_final(line));
    mancala_solution_free(line);

    mancala_game *deal = NULL;
    boardgames_rng *rng = seeded(1);
    assert_fails(mancala_solver_deal(&deal, solver, 10, 48, MANCALA_EASY, rng, NULL), LIMIT);
    assert_int_equal(solver->grading.buckets, 0); /* it was refused before any work */
    boardgames_rng_free(rng);
    boardgames_options_free(options);
    mancala_free(game);
    mancala_solver_free(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_default_is_half_of_the_container_and_at_most_a_gibibyte),
        cmocka_unit_test(large_odds_keep_to_the_container_with_null_or_new_options),
        cmocka_unit_test(many_small_workers_keep_to_the_container_too),
        cmocka_unit_test(a_solver_looks_once_and_small_odds_never),
        cmocka_unit_test(a_solver_keeps_to_its_container_and_keeps_its_tables_when_that_is_resized),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
