#include "support.h"

/* Frees the game, which the odds outlive. */
static lcr_odds *exact(lcr_game *game, int threads)
{
    lcr_odds *odds = NULL;
    boardgames_options *options = options_of(0, 0, threads);
    assert_ok(lcr_odds_exact(&odds, game, options));
    boardgames_options_free(options);
    lcr_game_free(game);
    return odds;
}

TEST(the_quick_known_positions_match)
{
    text table = read_data("lcr/odds.tsv");
    int solved = 0;
    strtok(table.chars, "\n");
    for (char *row; (row = strtok(NULL, "\n")) != NULL;) {
        double chances[8];
        const int players = read_numbers(strchr(row, '\t'), chances);
        if (players > 6)
            continue;
        lcr_odds *odds = exact(position_of(row), 1);
        for (int seat = 0; seat < players; seat++) {
            assert_near(lcr_odds_win(odds, seat), chances[seat], 1e-9);
            assert_true(lcr_odds_win_error(odds, seat) == 0 && lcr_odds_wins(odds, seat) == 0);
        }
        assert_near(lcr_odds_mean_rolls(odds), strtod(strrchr(row, '\t'), NULL), 1e-7);
        assert_int_equal(lcr_odds_games(odds), 0);
        lcr_odds_free(odds);
        solved++;
    }
    assert_int_equal(solved, 11);
}

TEST(the_known_standard_deviations_match)
{
    static const double known[] = {3.713043, 7.330339, 9.654726, 11.37897};
    for (int i = 0; i < COUNT(known); i++) {
        lcr_odds *odds = exact(table_of(2 + i, 3), 1);
        assert_near(lcr_odds_sd_rolls(odds), known[i], known[i] < 10 ? 1e-6 : 1e-5);
        lcr_odds_free(odds);
    }
}

static double mean_square(const lcr_odds *odds)
{
    return pow(lcr_odds_sd_rolls(odds), 2) + pow(lcr_odds_mean_rolls(odds), 2);
}

/* Ties the kernel's own copy of the rules to the game's, from every seat. */
static void assert_is_the_mean_of_its_rolls(const lcr_game *game)
{
    static const int outcomes_of_dice[] = {1, 4, 16, 64};
    const int chips = lcr_game_chips(game, lcr_game_next_seat(game));
    const int dice = chips < 3 ? chips : 3;
    double wins[8] = {0};
    double mean = dice > 0;
    double square = 0;
    for (int outcome = 0; outcome < outcomes_of_dice[dice]; outcome++) {
        char roll[4] = "";
        double chance = 1;
        for (int die = 0; die < dice; die++) {
            roll[die] = "LCRd"[outcome >> 2 * die & 3];
            chance /= roll[die] == 'd' ? 2 : 6;
        }
        lcr_game *next = NULL;
        assert_ok(lcr_game_clone(&next, game));
        assert_ok(lcr_game_apply_roll(next, roll));
        lcr_odds *odds = exact(next, 1);
        for (int seat = 0; seat < lcr_game_player_count(game); seat++)
            wins[seat] += chance * lcr_odds_win(odds, seat);
        mean += chance * lcr_odds_mean_rolls(odds);
        square += chance * (mean_square(odds) + (dice > 0) * (2 * lcr_odds_mean_rolls(odds) + 1));
        lcr_odds_free(odds);
    }

    lcr_odds *odds = NULL;
    assert_ok(lcr_odds_exact(&odds, game, NULL));
    for (int seat = 0; seat < lcr_game_player_count(game); seat++)
        assert_near(lcr_odds_win(odds, seat), wins[seat], 1e-10);
    assert_near(lcr_odds_mean_rolls(odds), mean, 1e-8);
    assert_near(mean_square(odds), square, 1e-7);
    lcr_odds_free(odds);
}

TEST(odds_follow_the_rules_throughout_a_game)
{
    static const char *const starts[] = {"4,2", "1,0,5", "0,3,1,2", "3,0,1,0,1", "1,0,0,2,0,0,1"};
    boardgames_rng *rng = seeded(6);
    for (int i = 0; i < COUNT(starts); i++) {
        lcr_game *game = position_of(starts[i]);
        while (!lcr_game_is_over(game)) {
            assert_is_the_mean_of_its_rolls(game);
            assert_ok(lcr_game_take_turn(game, rng));
        }
        lcr_game_free(game);
    }
    boardgames_rng_free(rng);
}

TEST(threads_give_the_same_bits)
{
    static const char shared_level[] = "2,2,2,1,1,1,1,1,1";
    lcr_odds *alone = exact(position_of(shared_level), 1);
    lcr_odds *shared = exact(position_of(shared_level), 3);
    for (int seat = 0; seat < 9; seat++)
        assert_true(lcr_odds_win(alone, seat) == lcr_odds_win(shared, seat));
    assert_true(lcr_odds_sd_rolls(alone) == lcr_odds_sd_rolls(shared));
    lcr_odds_free(alone);
    lcr_odds_free(shared);
}

static int reports_before(boardgames_status expected, int players, boardgames_options *options,
                          int cancel_at)
{
    progress_log log = {.cancel_at = cancel_at};
    watch_progress(options, &log);
    lcr_game *game = table_of(players, 3);
    lcr_odds *odds = NULL;
    assert_int_equal(lcr_odds_exact(&odds, game, options), expected);
    assert_int_equal(odds != NULL, expected == BOARDGAMES_OK);
    assert_int_equal(log.last == 1 && odds, expected == BOARDGAMES_OK);
    lcr_odds_free(odds);
    lcr_game_free(game);
    boardgames_options_free(options);
    return log.reports;
}

TEST(a_job_that_cannot_fit_is_refused_before_any_work)
{
    assert_int_equal(reports_before(BOARDGAMES_ERR_LIMIT, 9, options_of(0, 0, 0), 0), 0);
    assert_int_equal(reports_before(BOARDGAMES_ERR_LIMIT, 6, options_of(1 << 20, 0, 0), 0), 0);
    assert_int_equal(reports_before(BOARDGAMES_ERR_LIMIT, 10, options_of(SIZE_MAX, 0, 0), 0), 0);
    assert_int_equal(reports_before(BOARDGAMES_ERR_LIMIT, 100000, options_of(SIZE_MAX, 0, 0), 0),
                     0);
}

TEST(eight_players_fit_and_can_be_stopped)
{
    assert_int_equal(reports_before(BOARDGAMES_ERR_CANCELLED, 8, options_of(0, 0, 0), 1), 1);
    assert_int_equal(reports_before(BOARDGAMES_ERR_CANCELLED, 8, options_of(0, 0, 2), 2), 2);
    assert_true(reports_before(BOARDGAMES_ERR_LIMIT, 8, options_of(0, 0.05, 2), 0) > 0);
    assert_true(reports_before(BOARDGAMES_OK, 3, options_of(0, 0, 0), 0) >= 2);
}

TEST(a_job_that_fails_never_reports_1)
{
    lcr_game *game = table_of(7, 3);
    boardgames_options *options = options_of(0, 1e-9, 1);
    for (int i = 0; i < 2; i++) {
        progress_log log = {0};
        watch_progress(options, &log);
        lcr_odds *odds = NULL;
        const boardgames_status status = lcr_odds_exact(&odds, game, options);
        assert_int_equal(log.last == 1, status == BOARDGAMES_OK);
        lcr_odds_free(odds);
        assert_ok(boardgames_options_set_time_limit(options, 0.1));
    }
    boardgames_options_free(options);
    lcr_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_quick_known_positions_match),
        cmocka_unit_test(the_known_standard_deviations_match),
        cmocka_unit_test(odds_follow_the_rules_throughout_a_game),
        cmocka_unit_test(threads_give_the_same_bits),
        cmocka_unit_test(a_job_that_cannot_fit_is_refused_before_any_work),
        cmocka_unit_test(eight_players_fit_and_can_be_stopped),
        cmocka_unit_test(a_job_that_fails_never_reports_1),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
