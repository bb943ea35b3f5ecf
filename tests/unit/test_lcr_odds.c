/* What the three ways to get odds have in common, and the choice between them. */
#include "support.h"

#include "lcr/odds/simulator/lanes.h"
#include "lcr/odds/simulator/simulate.h"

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
        assert_int_equal(lcr_odds_games_within(odds, 0), lcr_odds_games(odds));
        assert_int_equal(isnan(lcr_odds_rolls_percentile(odds, 0.5)) != 0, way != SIMULATE);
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

TEST(only_the_standard_dice_are_solved_exactly)
{
    for (unsigned rules = 0; rules <= LCR_RULE_DOT_OUT; rules++) {
        const bool is_solvable = rules <= LCR_RULE_CLOCKWISE;
        lcr_game *game = with_rules(table_of(2, 3), rules);
        lcr_odds *odds = NULL;
        assert_int_equal(get_odds(EXACT, &odds, game),
                         is_solvable ? BOARDGAMES_OK : BOARDGAMES_ERR_STATE);
        assert_int_equal(lcr_odds_exact_memory(game) < UINT64_MAX, is_solvable);
        lcr_odds_free(odds);

        assert_ok(get_odds(COMPUTE, &odds, game));
        assert_int_equal(lcr_odds_games(odds) == 0, is_solvable);
        lcr_odds_free(odds);
        lcr_game_free(game);
    }
}

TEST(dot_out_has_odds_with_one_holder_and_once_it_is_won)
{
    lcr_game *game = with_rules(position_of("1,0"), LCR_RULE_DOT_OUT);
    lcr_odds *odds = NULL;
    assert_ok(get_odds(SIMULATE, &odds, game));
    assert_true(lcr_odds_wins(odds, 0) > lcr_odds_wins(odds, 1) && lcr_odds_wins(odds, 1) > 0);
    lcr_odds_free(odds);

    assert_ok(lcr_game_apply_roll(game, "d"));
    assert_ok(get_odds(EXACT, &odds, game));
    assert_true(lcr_odds_win(odds, 0) == 1);
    lcr_odds_free(odds);
    lcr_game_free(game);
}

TEST(the_memory_told_is_the_least_that_will_do)
{
    lcr_game *game = table_of(4, 3);
    lcr_odds *odds = NULL;
    const size_t needed = (size_t)lcr_odds_exact_memory(game);
    boardgames_options *options = options_of(needed - 1, 0, 1);
    assert_fails(lcr_odds_exact(&odds, game, options), LIMIT);
    assert_ok(boardgames_options_set_memory_limit(options, needed));
    assert_ok(lcr_odds_exact(&odds, game, options));
    lcr_odds_free(odds);
    boardgames_options_free(options);
    lcr_game_free(game);

    game = table_of(10, 3);
    assert_true(lcr_odds_exact_memory(game) == UINT64_MAX);
    assert_int_equal(lcr_odds_exact_memory(NULL), 0);
    lcr_game_free(game);
}

TEST(one_game_has_no_deviation)
{
    lcr_game *game = table_of(1000, 3);
    for (uint64_t games = 1; games <= 2; games++) {
        lcr_odds *odds = NULL;
        assert_ok(lcr_odds_simulate(&odds, game, games, 1, NULL));
        assert_true(games == 1 ? isnan(lcr_odds_sd_rolls(odds)) : lcr_odds_sd_rolls(odds) > 0);
        assert_true(2 * lcr_odds_mean_rolls(odds) ==
                    lcr_odds_rolls_percentile(odds, 0) + lcr_odds_rolls_percentile(odds, 1));
        lcr_odds_free(odds);
    }
    lcr_game_free(game);
}

TEST(the_lengths_are_listed_from_the_shortest)
{
    lcr_game *game = table_of(4, 3);
    lcr_odds *odds = NULL;
    assert_ok(get_odds(SIMULATE, &odds, game));
    uint64_t listed = 0;
    uint64_t rolls = 0;
    for (size_t i = 0; listed < lcr_odds_games(odds); i++) {
        const uint64_t games = lcr_odds_length_at(odds, i, &rolls);
        assert_true(games > 0);
        assert_int_equal(lcr_odds_games_within(odds, rolls - 1), listed);
        listed += games;
        assert_int_equal(lcr_odds_games_within(odds, rolls), listed);
        assert_int_equal(lcr_odds_length_at(odds, i + 1, &(uint64_t){0}) == 0,
                         listed == lcr_odds_games(odds));
    }
    assert_int_equal(lcr_odds_length_at(odds, 0, NULL), 0);
    assert_int_equal(lcr_odds_length_at(odds, SIZE_MAX, &rolls), 0);
    assert_int_equal(lcr_odds_length_at(NULL, 0, &rolls), 0);
    assert_near((double)rolls, lcr_odds_rolls_percentile(odds, 1), 0);
    lcr_odds_free(odds);

    assert_ok(get_odds(EXACT, &odds, game));
    assert_int_equal(lcr_odds_length_at(odds, 0, &rolls), 0);
    lcr_odds_free(odds);
    lcr_game_free(game);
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
    assert_true(games_computed(5, options_of(30000, 0.5, 1)) > 0);
    assert_int_equal(games_computed(20000, options_of(0, 0, 4)), 100);
    assert_int_equal(games_computed(20000, options_of(0, 60, 1)), 100);
}

TEST(compute_shortens_the_endless_games_of_a_large_table)
{
    lcr_game *game = with_rules(table_of(100, 3), LCR_RULE_WILD | LCR_RULE_DOT_OUT);
    lcr_odds *odds = NULL;
    /* A build without vectors plays so few games that some seeds have no endless one. */
    for (uint64_t seed = 1; lcr_odds_games_within(odds, UINT64_MAX) == lcr_odds_games(odds);
         seed++) {
        assert_true(seed <= 10);
        lcr_odds_free(odds);
        assert_ok(lcr_odds_compute(&odds, game, seed, NULL));
    }
    lcr_position position = lcr_position_of(game);
    position.most_pot = 700;
    position.shortens_outsize = true;
    assert_int_equal(lcr_odds_games(odds),
                     lcr_estimate_games(&position, 1, LCR_BUILT_VECTOR_BITS > 0));
    assert_true(isnan(lcr_odds_rolls_percentile(odds, 1)));
    assert_true(isnan(lcr_odds_mean_rolls(odds)) && isnan(lcr_odds_sd_rolls(odds)));
    assert_near(lcr_odds_rolls_percentile(odds, 0.5), 1400, 400);
    lcr_odds_free(odds);
    lcr_game_free(game);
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
    assert_true(isnan(lcr_odds_rolls_percentile(NULL, 0.5)));
    assert_int_equal(lcr_odds_games_within(NULL, 9), 0);
    lcr_odds_free(NULL);
    lcr_odds_free(odds);
    lcr_game_free(game);
}

TEST(compute_is_exact_in_just_the_memory_that_was_foretold)
{
    lcr_game *game = table_of(5, 3);
    const size_t needed = (size_t)lcr_odds_exact_memory(game);
    assert_int_equal(games_computed(5, options_of(needed, 0, 1)), 0);
    assert_true(games_computed(5, options_of(needed - 1, 0.5, 1)) > 0);
    lcr_game_free(game);
}

TEST(a_sample_with_no_shortened_game_has_every_figure)
{
    lcr_game *game = with_rules(table_of(4, 3), LCR_RULE_WILD | LCR_RULE_DOT_OUT);
    lcr_odds *odds = NULL;
    assert_ok(lcr_odds_compute(&odds, game, 1, NULL));
    assert_int_equal(lcr_odds_games_within(odds, UINT64_MAX), lcr_odds_games(odds));
    assert_true(lcr_odds_mean_rolls(odds) > 0 && lcr_odds_sd_rolls(odds) > 0);
    assert_true(lcr_odds_rolls_percentile(odds, 1) > 0);
    lcr_odds_free(odds);
    lcr_game_free(game);
}

TEST(a_simulation_is_never_certain)
{
    static const double errors[][2] = {{1, 0.25}, {9, 0.05}};
    lcr_game *game = position_of("1000,1");
    for (int i = 0; i < COUNT(errors); i++) {
        lcr_odds *odds = NULL;
        assert_ok(lcr_odds_simulate(&odds, game, (uint64_t)errors[i][0], 1, NULL));
        assert_true(lcr_odds_win(odds, 0) == 1);
        for (int seat = 0; seat < 2; seat++)
            assert_near(lcr_odds_win_error(odds, seat), errors[i][1], 1e-15);
        lcr_odds_free(odds);
    }
    lcr_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finished_game_of_any_size_has_a_sure_winner),
        cmocka_unit_test(odds_need_two_holders),
        cmocka_unit_test(only_the_standard_dice_are_solved_exactly),
        cmocka_unit_test(dot_out_has_odds_with_one_holder_and_once_it_is_won),
        cmocka_unit_test(the_memory_told_is_the_least_that_will_do),
        cmocka_unit_test(one_game_has_no_deviation),
        cmocka_unit_test(the_lengths_are_listed_from_the_shortest),
        cmocka_unit_test(compute_chooses_by_size_and_limits),
        cmocka_unit_test(compute_shortens_the_endless_games_of_a_large_table),
        cmocka_unit_test(getters_survive_nonsense),
        cmocka_unit_test(compute_is_exact_in_just_the_memory_that_was_foretold),
        cmocka_unit_test(a_sample_with_no_shortened_game_has_every_figure),
        cmocka_unit_test(a_simulation_is_never_certain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
