/* A host may trap on NaN, division by zero or overflow, so no call may raise those exceptions. */
#include "support.h"

#include <fenv.h>

#define assert_raises_nothing(call)                                                 \
    do {                                                                            \
        feclearexcept(FE_ALL_EXCEPT);                                               \
        (void)(call);                                                               \
        assert_int_equal(fetestexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW), 0); \
    } while (0)

/* Frees the odds. */
static void read_every_figure(lcr_odds *odds)
{
    assert_raises_nothing(lcr_odds_win(odds, 0));
    assert_raises_nothing(lcr_odds_win_error(odds, 0));
    assert_raises_nothing(lcr_odds_win_error(odds, -1));
    assert_raises_nothing(lcr_odds_mean_rolls(odds));
    assert_raises_nothing(lcr_odds_sd_rolls(odds));
    assert_raises_nothing(lcr_odds_rolls_percentile(odds, 1));
    assert_raises_nothing(lcr_odds_rolls_percentile(odds, NAN));
    lcr_odds_free(odds);
}

/* Frees the game. */
static void find_odds_every_way(lcr_game *game)
{
    boardgames_options *options = options_of(0, 0.05, 0);
    assert_ok(boardgames_options_set_threads(options, 0));
    lcr_odds *odds = NULL;
    assert_raises_nothing(lcr_odds_exact(&odds, game, options));
    read_every_figure(odds);
    assert_raises_nothing(lcr_odds_simulate(&odds, game, 1, 1, options));
    read_every_figure(odds);
    assert_raises_nothing(lcr_odds_compute(&odds, game, 1, options));
    read_every_figure(odds);
    assert_ok(boardgames_options_set_memory_limit(options, 1));
    assert_ok(boardgames_options_set_time_limit(options, INFINITY));
    assert_raises_nothing(lcr_odds_compute(&odds, game, 1, options));
    read_every_figure(odds);
    boardgames_options_free(options);
    lcr_game_free(game);
}

TEST(the_odds)
{
    assert_raises_nothing(boardgames_container_memory());
    for (unsigned rules = 0; rules <= (LCR_RULE_WILD | LCR_RULE_DOT_OUT); rules += LCR_RULE_WILD) {
        find_odds_every_way(with_rules(position_of("1,1"), rules));
        find_odds_every_way(with_rules(position_of("90,0,1"), rules));
        find_odds_every_way(with_rules(table_of(100, 3), rules));
    }
    lcr_game *game = position_of("1,1");
    assert_ok(lcr_game_apply_roll(game, "C"));
    find_odds_every_way(game);

    static const char great_pot[] = "boardgames lcr 2\nrules wild dot-out\nplayers 2\n1 \"A\"\n"
                                    "1 \"B\"\npot 900000\nturns 900001\nlast 1 d\nend\n";
    assert_ok(lcr_game_load(&game, great_pot, strlen(great_pot)));
    find_odds_every_way(game);

    lcr_match *match = match_of(with_rules(position_of("3,0,1,1"), LCR_RULE_WILD), 1);
    assert_ok(lcr_match_roll(match, "Wdd"));
    double chances[4];
    assert_raises_nothing(lcr_odds_rate_victims(chances, 4, match, 100, 1, NULL));
    lcr_match_free(match);
}

TEST(the_solver)
{
    static const char *const boards[] = {
        "0", "1", "0,0,1", "11,1", "3,0,4,0,2", "9000,1,1", "4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4"};
    boardgames_options *options = options_of(0, 0.05, 0);
    assert_raises_nothing(boardgames_options_set_time_limit(options, NAN));
    mancala_solver *solver = NULL;
    assert_ok(mancala_solver_new(&solver));
    for (int i = 0; i < COUNT(boards); i++) {
        mancala_game *game = board_of(boards[i]);
        mancala_solution *line = NULL;
        int least = 0;
        int most = 0;
        double bits = 0;
        assert_raises_nothing(mancala_solver_solve(&line, solver, game, options));
        assert_raises_nothing(mancala_solver_move_cost(&least, &most, solver, game, 0, options));
        assert_raises_nothing(mancala_solver_difficulty(&bits, solver, game, options));
        mancala_solution_free(line);
        mancala_free(game);
    }
    boardgames_rng *rng = seeded(1);
    mancala_game *dealt = NULL;
    assert_raises_nothing(mancala_solver_deal(&dealt, solver, 5, 9, MANCALA_HARD, rng, options));
    mancala_free(dealt);
    boardgames_rng_free(rng);
    mancala_solver_free(solver);
    boardgames_options_free(options);
}

TEST(the_solver_with_a_gap_of_hundreds_of_moves)
{
    boardgames_rng *rng = seeded(1);
    boardgames_options *options = options_of(0, 0.05, 0);
    mancala_game *game = NULL;
    mancala_solver *solver = NULL;
    assert_ok(mancala_new(&game, 1000, 2000, rng));
    assert_ok(mancala_solver_new(&solver));
    double bits = 0;
    assert_raises_nothing(mancala_solver_difficulty(&bits, solver, game, options));
    mancala_solver_free(solver);
    mancala_free(game);
    boardgames_options_free(options);
    boardgames_rng_free(rng);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_odds),
        cmocka_unit_test(the_solver),
        cmocka_unit_test(the_solver_with_a_gap_of_hundreds_of_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
