/* Planned odds that run out of time, on a clock that the linker's --wrap makes up. */
#include "support.h"

#include "lcr/odds/simulator/lanes.h"
#include "lcr/odds/simulator/simulate.h"

#include <time.h>

/* A job reads the clock at even steps of its work, so a longer tick makes a slower host. */
typedef struct fake_clock {
    double tick;
    long pause_at; /* the reading, from 1, before which an hour goes by; or 0 */
    long readings;
    double now;
} fake_clock;

static fake_clock fake;

/* NOLINTNEXTLINE(*-reserved-identifier): the linker asks for this name. */
int __wrap_clock_gettime(clockid_t clock, struct timespec *time)
{
    (void)clock;
    fake.now += fake.tick + (++fake.readings == fake.pause_at ? 3600 : 0);
    *time = (struct timespec){(time_t)fake.now, (long)(fmod(fake.now, 1) * 1e9)};
    return 0;
}

/* Also checks that the sample is the first so many games of its seed, with none cut off. */
static uint64_t games_computed(const lcr_game *game, double seconds, fake_clock clock)
{
    boardgames_options *options = options_of(0, seconds, 1);
    progress_log log = {0};
    watch_progress(options, &log); /* so that it reads the clock in overtime too */
    lcr_odds *odds = NULL;
    lcr_odds *whole = NULL;
    fake = clock;
    assert_ok(lcr_odds_compute(&odds, game, 1, options));
    const uint64_t games = lcr_odds_games(odds);
    const fake_clock at_end = fake;
    assert_ok(lcr_odds_simulate(&whole, game, games, 1, NULL));
    assert_true(lcr_odds_mean_rolls(odds) == lcr_odds_mean_rolls(whole));
    fake = at_end;
    lcr_odds_free(whole);
    lcr_odds_free(odds);
    boardgames_options_free(options);
    return games;
}

static uint64_t games_planned(const lcr_game *game, double seconds)
{
    const lcr_position position = lcr_position_of(game);
    return lcr_estimate_games(&position, seconds, LCR_BUILT_VECTOR_BITS > 0);
}

TEST(compute_gives_a_small_sample_however_short_the_limit)
{
    fake = (fake_clock){.tick = 1e-8};
    progress_log log = {0};
    boardgames_options *options = options_of(0, 1e-12, 1);
    watch_progress(options, &log);
    lcr_game *game = table_of(2, 3);
    lcr_odds *odds = NULL;
    assert_ok(lcr_odds_compute(&odds, game, 1, options));
    assert_true(lcr_odds_games(odds) == games_planned(game, 0.002) && log.last == 1);
    assert_near(lcr_odds_win(odds, 0), 0.3820749173, 4 * lcr_odds_win_error(odds, 0));
    lcr_odds_free(odds);

    log = (progress_log){0};
    assert_fails(lcr_odds_simulate(&odds, game, 10, 1, options), LIMIT);
    log = (progress_log){.cancel_at = 1};
    assert_fails(lcr_odds_compute(&odds, game, 1, options), CANCELLED);
    lcr_game_free(game);

    log = (progress_log){0};
    game = table_of(20000, 3);
    assert_fails_and_clears(odds, lcr_odds_compute(&odds, game, 1, options), LIMIT);
    lcr_game_free(game);
    boardgames_options_free(options);
}

TEST(so_do_victims_with_no_count_of_games)
{
    fake = (fake_clock){.tick = 1e-8};
    lcr_match *match = match_of(with_rules(table_of(3, 3), LCR_RULE_WILD), 1);
    assert_ok(lcr_match_roll(match, "Wdd"));
    boardgames_options *options = options_of(0, 1e-12, 1);
    double chances[3];
    assert_fails(lcr_odds_rate_victims(chances, 3, match, 10, 1, options), LIMIT);
    assert_ok(lcr_odds_rate_victims(chances, 3, match, 0, 1, options));

    const uint64_t games = games_planned(lcr_match_game(match), 0.001);
    double expected[3];
    assert_ok(lcr_odds_rate_victims(expected, 3, match, games, 1, NULL));
    assert_true(chances[1] == expected[1] && chances[2] == expected[2]);
    boardgames_options_free(options);
    lcr_match_free(match);
}

enum { CROWD = 74 };

static bool has_sure_win(const double chances[CROWD])
{
    for (int seat = 1; seat < CROWD; seat++)
        if (chances[seat] == 1)
            return true;
    return false;
}

/* Its seed lets the roller win the first game of some choice, which in a crowd is a fluke. */
TEST(victims_are_never_rated_by_one_game)
{
    lcr_match *match = match_of(with_rules(table_of(CROWD, 3), LCR_RULE_WILD), 1);
    assert_ok(lcr_match_roll(match, "Wdd"));
    double chances[CROWD] = {0};
    uint64_t seed = 0;
    while (!has_sure_win(chances))
        assert_ok(lcr_odds_rate_victims(chances, CROWD, match, 1, ++seed, NULL));

    int answers = 0;
    for (int milliseconds = 2; milliseconds < 200; milliseconds *= 3) {
        for (int pause_at = 0; pause_at <= 2; pause_at += 2) {
            boardgames_options *options = options_of(0, milliseconds / 1e3, 1);
            fake = (fake_clock){.pause_at = pause_at};
            if (lcr_odds_rate_victims(chances, CROWD, match, 0, seed, options) == BOARDGAMES_OK) {
                assert_false(has_sure_win(chances));
                answers++;
            }
            boardgames_options_free(options);
        }
    }
    assert_true(answers > 5); /* so some came after the pause */
    lcr_match_free(match);
}

TEST(a_pause_turns_exact_odds_into_a_sample_that_suits_the_limit)
{
    lcr_game *game = table_of(4, 3);
    assert_int_equal(games_computed(game, 0.64, (fake_clock){.pause_at = 2}),
                     games_planned(game, 0.02));
    lcr_game_free(game);
}

TEST(a_pause_does_not_replace_a_sample_that_is_already_fair)
{
    lcr_game *game = with_rules(table_of(2, 1), LCR_RULE_DOT_OUT); /* so that batches are many */
    const uint64_t all = games_computed(game, 2, (fake_clock){0});
    const uint64_t half = games_computed(game, 2, (fake_clock){.pause_at = fake.readings / 2});
    assert_true(half > all / 3 && half < all - all / 3);
    lcr_game_free(game);
}

TEST(a_slow_host_gets_a_smaller_sample_within_twice_the_limit)
{
    lcr_game *game = table_of(300, 3); /* too many for vectors, so every build reads alike */
    for (int limit = 1; limit <= 4; limit *= 2) {
        const uint64_t games = games_computed(game, limit, (fake_clock){.tick = 0.002});
        assert_true(fake.now > 1.2 * limit && fake.now < 2 * limit);
        assert_true(games < games_planned(game, limit / 32.0));
    }
    lcr_game_free(game);
}

TEST(two_games_that_fit_the_limit_get_an_answer)
{
    lcr_game *game = table_of(20000, 3);
    assert_int_equal(games_planned(game, 0.2 / 32), 1);
    assert_int_equal(games_computed(game, 0.2, (fake_clock){.pause_at = 2}), 1);
    lcr_game_free(game);
}

TEST(the_size_of_a_sample_does_not_depend_on_its_own_games)
{
    enum { SEEDS = 200 };
    lcr_game *game = with_rules(table_of(100, 3), LCR_RULE_WILD);
    boardgames_options *options = options_of(0, 0.1, 1);
    double games[2] = {0}; /* of the samples whose first game is short, and long */
    int samples[2] = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        lcr_odds *odds = NULL;
        assert_ok(lcr_odds_simulate(&odds, game, 1, seed, NULL));
        const bool is_long = lcr_odds_mean_rolls(odds) > 1500;
        lcr_odds_free(odds);
        progress_log log = {0};
        watch_progress(options, &log);
        fake = (fake_clock){.tick = 0.001, .pause_at = 2};
        assert_ok(lcr_odds_compute(&odds, game, seed, options));
        games[is_long] += (double)lcr_odds_games(odds);
        samples[is_long]++;
        lcr_odds_free(odds);
    }
    assert_near(games[1] / samples[1], games[0] / samples[0], 0.7);
    boardgames_options_free(options);
    lcr_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(compute_gives_a_small_sample_however_short_the_limit),
        cmocka_unit_test(so_do_victims_with_no_count_of_games),
        cmocka_unit_test(victims_are_never_rated_by_one_game),
        cmocka_unit_test(a_pause_turns_exact_odds_into_a_sample_that_suits_the_limit),
        cmocka_unit_test(a_pause_does_not_replace_a_sample_that_is_already_fair),
        cmocka_unit_test(a_slow_host_gets_a_smaller_sample_within_twice_the_limit),
        cmocka_unit_test(two_games_that_fit_the_limit_get_an_answer),
        cmocka_unit_test(the_size_of_a_sample_does_not_depend_on_its_own_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
