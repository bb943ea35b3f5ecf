#include "support.h"

#include "lcr/odds/simulator/simulate.h"

static lcr_odds *simulate_with(lcr_batch_player lanes, const lcr_game *game, uint64_t games,
                               int threads)
{
    const lcr_position position = lcr_position_of(game);
    lcr_odds *odds = calloc(1, sizeof *odds + (size_t)position.players * sizeof *odds->seats);
    odds->players = position.players;
    boardgames_job job;
    boardgames_job_start(&job, &(boardgames_options){.memory_limit = SIZE_MAX, .threads = threads});
    assert_ok(lcr_simulate(odds, &position, games, 7, lanes, &job));
    return odds;
}

static uint64_t total_wins(const lcr_odds *odds)
{
    uint64_t total = 0;
    for (int seat = 0; seat < odds->players; seat++)
        total += lcr_odds_wins(odds, seat);
    return total;
}

/* Frees the first. */
static void assert_same_counts(lcr_odds *odds, const lcr_odds *expected)
{
    assert_memory_equal(odds, expected, sizeof *odds + (size_t)odds->players * sizeof *odds->seats);
    lcr_odds_free(odds);
}

static bool give_up_late(const lcr_batch *batch, lcr_batch_result *result)
{
    result->wins[0] = (uint32_t)batch->games;
    result->rolls = 1;
    return false;
}

TEST(every_width_and_thread_count_gives_the_plain_counts)
{
    const struct {
        lcr_game *game;
        uint64_t games;
    } cases[] = {{table_of(2, 3), 40000},         {table_of(4, 3), 17000},
                 {position_of("0,2,0,0,9"), 63},  {position_of("1,1,1"), 1},
                 {position_of("100,100,7"), 200}, {table_of(255, 2), 70},
                 {table_of(256, 1), 300},         {position_of("1000,900"), 1500}};
    for (int i = 0; i < COUNT(cases); i++) {
        const lcr_game *game = cases[i].game;
        lcr_odds *plain = simulate_with(NULL, game, cases[i].games, 1);
        assert_int_equal(total_wins(plain), cases[i].games);
        assert_int_equal(lcr_odds_games(plain), cases[i].games);
        for (int bits = 128; bits <= 512; bits *= 2) {
            if (lcr_lanes_of_width(bits))
                assert_same_counts(
                    simulate_with(lcr_lanes_of_width(bits), game, cases[i].games, bits / 128),
                    plain);
            else if (i == 0)
                print_message("no %d-bit vectors here\n", bits);
        }
        assert_same_counts(simulate_with(give_up_late, game, cases[i].games, 3), plain);
        lcr_odds_free(plain);
        lcr_game_free(cases[i].game);
    }
}

static bool lanes_finish(lcr_batch_player lanes, lcr_game *game)
{
    const lcr_position position = lcr_position_of(game);
    uint32_t wins[LCR_LANES_MAX_PLAYERS] = {0};
    boardgames_job job;
    boardgames_job_start(&job, NULL);
    const bool finished = lanes(&(lcr_batch){&position, 1, LCR_BATCH_LANES, &job, 0},
                                &(lcr_batch_result){.wins = wins});
    lcr_game_free(game);
    return finished;
}

TEST(lanes_give_up_rather_than_overflow)
{
    for (int bits = 128; bits <= 512; bits *= 2) {
        const lcr_batch_player lanes = lcr_lanes_of_width(bits);
        if (!lanes)
            continue;
        assert_true(lanes_finish(lanes, table_of(100, 100)));
        assert_false(lanes_finish(lanes, table_of(3, 127)));  /* a seat gains chips */
        assert_false(lanes_finish(lanes, table_of(255, 90))); /* the game is too long */
    }
}

static bool play_very_long_games(const lcr_batch *batch, lcr_batch_result *result)
{
    const uint64_t length = (uint64_t)1 << 25;
    result->wins[0] = (uint32_t)batch->games;
    result->rolls = (uint64_t)batch->games / 2 * length;
    result->squared_rolls = result->rolls * length;
    return true;
}

TEST(sums_of_squares_may_pass_64_bits)
{
    lcr_game *game = table_of(2, 3);
    lcr_odds *odds = simulate_with(play_very_long_games, game, 1000000, 3);
    assert_near(lcr_odds_sd_rolls(odds), 1 << 24, 1e-3);
    lcr_odds_free(odds);
    lcr_game_free(game);
}

static void assert_agrees_with_exact(lcr_game *game, uint64_t games)
{
    lcr_odds *exact = NULL;
    lcr_odds *sample = NULL;
    assert_ok(lcr_odds_exact(&exact, game, NULL));
    assert_ok(lcr_odds_simulate(&sample, game, games, 11, NULL));
    for (int seat = 0; seat < lcr_game_player_count(game); seat++) {
        const double chance = lcr_odds_win(exact, seat);
        const double error = sqrt(chance * (1 - chance) / (double)games);
        assert_near(lcr_odds_win(sample, seat), chance, 4 * error);
        assert_near(lcr_odds_win_error(sample, seat), error, error / 10);
    }
    const double mean_error = lcr_odds_sd_rolls(exact) / sqrt((double)games);
    assert_near(lcr_odds_mean_rolls(sample), lcr_odds_mean_rolls(exact), 4 * mean_error);
    assert_near(lcr_odds_sd_rolls(sample), lcr_odds_sd_rolls(exact), 6 * mean_error);
    lcr_odds_free(exact);
    lcr_odds_free(sample);
    lcr_game_free(game);
}

TEST(simulations_agree_with_the_exact_odds)
{
    assert_agrees_with_exact(position_of("3,3"), 4000000);
    assert_agrees_with_exact(position_of("3,0,1,5"), 1000000);
    assert_agrees_with_exact(position_of("0,0,1,0,2,0,0,1"), 500000);
    assert_agrees_with_exact(position_of("101,95"), 30000); /* too many chips for the lanes */

    lcr_game *mid_game = table_of(5, 2);
    assert_ok(lcr_game_apply_roll(mid_game, "LR"));
    assert_ok(lcr_game_apply_roll(mid_game, "CdR"));
    assert_agrees_with_exact(mid_game, 500000);
}

TEST(a_share_of_the_time_is_a_share_of_the_games)
{
    lcr_game *game = table_of(30, 3);
    const lcr_position position = lcr_position_of(game);
    assert_int_equal(lcr_simulate_games_within(&position, 1000),
                     10 * lcr_simulate_games_within(&position, 100));
    assert_int_equal(lcr_simulate_games_within(&position, 0), 1);
    lcr_game_free(game);
}

TEST(the_kept_draws_are_spread_evenly_over_the_rolls)
{
    int draws_of_roll[LCR_ROLLS] = {0};
    for (uint32_t draw = 0; draw <= UINT16_MAX; draw++)
        draws_of_roll[draw * LCR_ROLLS >> 16] += (uint16_t)(draw * LCR_ROLLS) >= LCR_UNFAIR_BELOW;
    for (int roll = 0; roll < LCR_ROLLS; roll++)
        assert_int_equal(draws_of_roll[roll], 65536 / LCR_ROLLS);
}

TEST(a_time_limit_gives_the_games_finished)
{
    lcr_game *game = table_of(2, 3);
    lcr_odds *odds = NULL;
    progress_log log = {0};
    boardgames_options *options = options_of(0, 0.3, 2);
    watch_progress(options, &log);
    assert_ok(lcr_odds_simulate(&odds, game, LCR_ODDS_MAX_GAMES, 1, options));
    assert_true(lcr_odds_games(odds) > 0 && lcr_odds_games(odds) < LCR_ODDS_MAX_GAMES);
    assert_int_equal(total_wins(odds), lcr_odds_games(odds));
    assert_near(lcr_odds_win(odds, 0), 0.3820749173, 6 * lcr_odds_win_error(odds, 0));
    assert_true(log.last == 1);
    lcr_odds_free(odds);

    log = (progress_log){.cancel_at = 2};
    assert_ok(boardgames_options_set_time_limit(options, 0));
    assert_ok(boardgames_options_set_threads(options, 0));
    assert_fails_and_clears(odds, lcr_odds_simulate(&odds, game, LCR_ODDS_MAX_GAMES, 1, options),
                            CANCELLED);
    boardgames_options_free(options);
    lcr_game_free(game);
}

TEST(too_little_time_or_memory_is_an_error)
{
    lcr_game *game = table_of(100000, LCR_MAX_CHIPS);
    lcr_odds *odds = NULL;
    boardgames_options *options = options_of(0, 0.02, 100000);
    assert_fails(lcr_odds_simulate(&odds, game, 2, 1, options), LIMIT);
    assert_ok(boardgames_options_set_memory_limit(options, 1 << 20));
    assert_fails(lcr_odds_simulate(&odds, game, 2, 1, options), LIMIT);
    assert_fails(lcr_odds_simulate(&odds, game, LCR_ODDS_MAX_GAMES + 1, 1, NULL), LIMIT);
    assert_fails(lcr_odds_simulate(&odds, game, 0, 1, NULL), ARGUMENT);
    boardgames_options_free(options);
    lcr_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_width_and_thread_count_gives_the_plain_counts),
        cmocka_unit_test(lanes_give_up_rather_than_overflow),
        cmocka_unit_test(sums_of_squares_may_pass_64_bits),
        cmocka_unit_test(simulations_agree_with_the_exact_odds),
        cmocka_unit_test(a_share_of_the_time_is_a_share_of_the_games),
        cmocka_unit_test(the_kept_draws_are_spread_evenly_over_the_rolls),
        cmocka_unit_test(a_time_limit_gives_the_games_finished),
        cmocka_unit_test(too_little_time_or_memory_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
