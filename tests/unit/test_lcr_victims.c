#include "support.h"

#include "lcr/odds/simulator/lanes.h"
#include "lcr/odds/simulator/simulate.h"

/* Frees the game. */
static lcr_match *after_roll(lcr_game *game, unsigned rules, const char *dice)
{
    lcr_match *match = match_of(with_rules(game, rules), 1);
    assert_ok(lcr_match_roll(match, dice));
    return match;
}

TEST(the_ratings_agree_with_the_exact_ones)
{
    enum { GAMES = 400000, MOST_SEATS = 5 };
    text table = read_data("lcr/victims.tsv");
    int rows = 0;
    strtok(table.chars, "\n");
    for (char *position; (position = strtok(NULL, "\t")) != NULL; rows++) {
        lcr_match *match = after_roll(position_of(position), LCR_RULE_WILD, strtok(NULL, "\t"));
        const int players = lcr_game_player_count(lcr_match_game(match));
        double chances[MOST_SEATS];
        assert_ok(lcr_odds_rate_victims(chances, MOST_SEATS, match, GAMES, 1, NULL));
        for (int seat = 0; seat < players; seat++) {
            const char *known = strtok(NULL, ",\n");
            const double chance = strtod(known, NULL);
            if (strcmp(known, "-") == 0)
                assert_true(isnan(chances[seat]));
            else
                assert_near(chances[seat], chance, 4 * sqrt(chance * (1 - chance) / GAMES));
        }
        lcr_match_free(match);
    }
    assert_int_equal(rows, 6);
}

/* The roller is in the middle of the table, and the pot is not empty. */
TEST(a_rating_is_the_simulation_of_the_game_that_the_choice_leaves)
{
    enum { GAMES = 20000, ROLLER = 1 };
    for (unsigned rules = LCR_RULE_WILD; rules <= LCR_WILD_DOT_OUT; rules += LCR_RULE_DOT_OUT) {
        lcr_match *match = after_roll(position_of("3,3,2,1,0"), rules, "CCd");
        assert_ok(lcr_match_roll(match, "WWC"));
        assert_ok(lcr_match_rob(match, 3));
        boardgames_options *options = options_of(0, 0, 3);
        double chances[6] = {[5] = 7};
        assert_ok(lcr_odds_rate_victims(chances, COUNT(chances), match, GAMES, 9, options));
        assert_true(isnan(chances[ROLLER]) && isnan(chances[3]) && isnan(chances[4]));
        assert_near(chances[5], 7, 0);

        for (int victim = 0; victim <= 2; victim += 2) {
            assert_ok(lcr_match_rob(match, victim));
            lcr_odds *odds = NULL;
            assert_ok(lcr_odds_simulate(&odds, lcr_match_game(match), GAMES, 9, NULL));
            assert_near(chances[victim], lcr_odds_win(odds, ROLLER), 1e-15);
            lcr_odds_free(odds);
            assert_ok(lcr_match_undo(match));
            assert_ok(lcr_match_roll(match, "WWC"));
            assert_ok(lcr_match_rob(match, 3));
        }
        boardgames_options_free(options);
        lcr_match_free(match);
    }
}

TEST(two_wilds_that_take_the_last_chips_win_in_any_order)
{
    lcr_match *match = after_roll(position_of("2,1,0,1"), LCR_RULE_WILD, "WW");
    double chances[4];
    assert_ok(lcr_odds_rate_victims(chances, 4, match, 0, 1, NULL));
    assert_true(isnan(chances[0]) && chances[1] == 1 && isnan(chances[2]) && chances[3] == 1);

    boardgames_options *options = options_of(0, 0, 1);
    progress_log log = {.cancel_at = 1};
    watch_progress(options, &log);
    assert_fails(lcr_odds_rate_victims(chances, 4, match, 0, 1, options), CANCELLED);
    boardgames_options_free(options);
    lcr_match_free(match);
}

TEST(the_largest_table_is_rated_in_full)
{
    lcr_match *match = after_roll(table_of(LCR_WILD_MAX_PLAYERS, 3), LCR_WILD_DOT_OUT, "Wdd");
    double chances[LCR_WILD_MAX_PLAYERS];
    assert_ok(lcr_odds_rate_victims(chances, COUNT(chances), match, 0, 1, NULL));
    for (int seat = 1; seat < COUNT(chances); seat++)
        assert_true(chances[seat] >= 0 && chances[seat] < 0.5);
    lcr_match_free(match);
}

/* Each refill finds more in the pot than a call that fits its games to the time would leave. */
TEST(games_that_are_asked_for_are_played_in_full)
{
    lcr_match *match = after_roll(position_of("50,50,50"), LCR_WILD_DOT_OUT, "Wdd");
    double chances[3];
    assert_ok(lcr_odds_rate_victims(chances, 3, match, 20000, 1, NULL));
    assert_ok(lcr_match_rob(match, 2));
    lcr_odds *odds = NULL;
    assert_ok(lcr_odds_simulate(&odds, lcr_match_game(match), 20000, 1, NULL));
    assert_near(chances[2], lcr_odds_win(odds, 0), 1e-15);
    lcr_odds_free(odds);
    lcr_match_free(match);
}

TEST(no_count_of_games_fits_them_to_the_time)
{
    lcr_match *match = after_roll(position_of("1,3,3,0"), LCR_RULE_WILD, "W");
    progress_log log = {0};
    boardgames_options *options = options_of(0, 0, 2);
    watch_progress(options, &log);
    double chances[4];
    assert_ok(lcr_odds_rate_victims(chances, 4, match, 0, 1, options));
    assert_true(log.last == 1);

    /* The two choices share a second. */
    const lcr_position position = lcr_position_of(lcr_match_game(match));
    const uint64_t games = lcr_estimate_games(&position, 0.5, LCR_BUILT_VECTOR_BITS > 0);
    double expected[4];
    assert_ok(lcr_odds_rate_victims(expected, 4, match, games, 1, NULL));
    assert_true(chances[1] == expected[1] && chances[2] == expected[2]);
    boardgames_options_free(options);
    lcr_match_free(match);
}

TEST(a_failure_says_why_and_leaves_the_chances_alone)
{
    lcr_match *match = after_roll(table_of(3, 3), LCR_RULE_WILD, "Wdd");
    double chances[3] = {7, 7, 7};
    assert_fails(lcr_odds_rate_victims(NULL, 3, match, 1, 1, NULL), ARGUMENT);
    assert_fails(lcr_odds_rate_victims(chances, 3, NULL, 1, 1, NULL), ARGUMENT);
    assert_fails(lcr_odds_rate_victims(chances, 2, match, 1, 1, NULL), ARGUMENT);
    assert_fails(lcr_odds_rate_victims(chances, 3, match, LCR_ODDS_MAX_GAMES + 1, 1, NULL), LIMIT);

    boardgames_options *options = options_of(1000, 0, 1);
    assert_fails(lcr_odds_rate_victims(chances, 3, match, 1, 1, options), LIMIT);
    assert_ok(boardgames_options_set_memory_limit(options, SIZE_MAX));
    progress_log log = {.cancel_at = 2};
    watch_progress(options, &log);
    assert_fails(lcr_odds_rate_victims(chances, 3, match, LCR_ODDS_MAX_GAMES, 1, options),
                 CANCELLED);
    boardgames_options_free(options);

    assert_ok(lcr_match_rob(match, 1));
    assert_fails(lcr_odds_rate_victims(chances, 3, match, 1, 1, NULL), STATE);
    assert_true(chances[0] == 7 && chances[1] == 7 && chances[2] == 7);
    lcr_match_free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ratings_agree_with_the_exact_ones),
        cmocka_unit_test(a_rating_is_the_simulation_of_the_game_that_the_choice_leaves),
        cmocka_unit_test(two_wilds_that_take_the_last_chips_win_in_any_order),
        cmocka_unit_test(the_largest_table_is_rated_in_full),
        cmocka_unit_test(games_that_are_asked_for_are_played_in_full),
        cmocka_unit_test(no_count_of_games_fits_them_to_the_time),
        cmocka_unit_test(a_failure_says_why_and_leaves_the_chances_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
