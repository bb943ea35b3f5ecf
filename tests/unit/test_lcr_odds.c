/* What the three ways to get odds have in common, and the choice between them. */
#include "support.h"

typedef enum method { COMPUTE, EXACT, SIMULATE, METHODS } method;

static boardgames_status get_odds(method way, lcr_odds **out, const lcr_game *game)
{
    return way == COMPUTE ? lcr_odds_compute(out, game, 1, NULL)
           : way == EXACT ? lcr_odds_exact(out, game, NULL)
                          : lcr_odds_simulate(out, game, 100, 1, NULL);
}

TEST(a_finished_game_of_any_size_has_a_sure_winner)
{
    lcr_game *game = table_of(500, 0);
    assert_ok(lcr_game_set_chips(game, 0, 1));
    assert_ok(lcr_game_set_chips(game, 7, 900));
    assert_ok(lcr_game_apply_roll(game, "C"));
    for (method way = COMPUTE; way < METHODS; way++) {
        lcr_odds *odds = NULL;
        assert_ok(get_odds(way, &odds, game));
        for (int seat = 0; seat < 500; seat++)
            assert_true(lcr_odds_win(odds, seat) == (seat == 7));
        assert_true(lcr_odds_mean_rolls(odds) == 0 && lcr_odds_sd_rolls(odds) == 0);
        assert_int_equal(lcr_odds_games(odds), way == SIMULATE ? 100 : 0);
        assert_int_equal(lcr_odds_wins(odds, 7), lcr_odds_games(odds));
        lcr_odds_free(odds);
    }
    lcr_game_free(game);
}

TEST(odds_need_two_holders)
{
    lcr_game *empty = table_of(0, 0);
    lcr_game *lonely = position_of("3,0");
    for (method way = COMPUTE; way < METHODS; way++) {
        lcr_odds *odds = NULL;
        assert_fails_and_clears(odds, get_odds(way, &odds, empty), STATE);
        assert_fails(get_odds(way, &odds, lonely), STATE);
        assert_fails(get_odds(way, &odds, NULL), ARGUMENT);
        assert_fails(get_odds(way, NULL, lonely), ARGUMENT);
    }
    lcr_game_free(empty);
    lcr_game_free(lonely);
}

static uint64_t games_computed(int players, boardgames_options *options)
{
    lcr_game *game = table_of(players, 3);
    lcr_odds *odds = NULL;
    assert_ok(lcr_odds_compute(&odds, game, 1, options));
    const uint64_t games = lcr_odds_games(odds);
    lcr_odds_free(odds);
    lcr_game_free(game);
    boardgames_options_free(options);
    return games;
}

TEST(compute_chooses_by_size_and_limits)
{
    assert_int_equal(games_computed(4, NULL), 0);
    assert_true(games_computed(6, options_of(0, 0.5, 1)) > 0);
    assert_true(games_computed(4, options_of(10000, 0.5, 1)) > 0);
    assert_int_equal(games_computed(20000, options_of(0, 0, 4)), 40);
    assert_int_equal(games_computed(20000, options_of(0, 60, 1)), 40);
}

TEST(getters_survive_nonsense)
{
    lcr_game *game = table_of(2, 1);
    lcr_odds *odds = NULL;
    assert_ok(get_odds(SIMULATE, &odds, game));
    for (int seat = -1; seat <= 2; seat += 3) {
        assert_true(isnan(lcr_odds_win(odds, seat)) && isnan(lcr_odds_win_error(odds, seat)));
        assert_int_equal(lcr_odds_wins(odds, seat), 0);
    }
    assert_true(isnan(lcr_odds_win(NULL, 0)) && isnan(lcr_odds_win_error(NULL, 0)));
    assert_true(isnan(lcr_odds_mean_rolls(NULL)) && isnan(lcr_odds_sd_rolls(NULL)));
    assert_int_equal(lcr_odds_games(NULL), 0);
    lcr_odds_free(NULL);
    lcr_odds_free(odds);
    lcr_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finished_game_of_any_size_has_a_sure_winner),
        cmocka_unit_test(odds_need_two_holders),
        cmocka_unit_test(compute_chooses_by_size_and_limits),
        cmocka_unit_test(getters_survive_nonsense),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
