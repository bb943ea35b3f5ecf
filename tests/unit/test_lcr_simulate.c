#include "simulation.h"

static lcr_odds *simulate_game(lcr_batch_player player, const lcr_game *game, uint64_t games,
                               int threads)
{
    const lcr_position position = lcr_position_of(game);
    return simulate_with(player, &position, games, threads);
}

static uint64_t total_wins(const lcr_odds *odds)
{
    uint64_t total = 0;
    for (int seat = 0; seat < odds->players; seat++)
        total += lcr_odds_wins(odds, seat);
    return total;
}

/* Of every ten games, one lasts 2^40 rolls, two share its hash, and seven last from 1 to 7. */
static bool play_known_lengths(const lcr_batch *batch, lcr_tally *tally)
{
    static const uint64_t lengths[] = {4096, 7, 6, 5, UINT64_C(1) << 40, 1, 2, 3, 4, 2048};
    tally->wins[0] = (uint32_t)batch->games;
    for (int i = 0; i < batch->games; i++)
        lcr_tally_length(tally, lengths[i % COUNT(lengths)]);
    return true;
}

TEST(percentiles_are_exact_for_games_of_any_length)
{
    static const double expected[][2] = {{0, 1},           {0.1, 1},   {0.1001, 2}, {0.3, 3},
                                         {0.5, 5},         {0.7, 7},   {0.8, 2048}, {0.9, 4096},
                                         {0.9001, 0x1p40}, {1, 0x1p40}};
    lcr_game *game = table_of(2, 3);
    lcr_odds *odds = simulate_game(play_known_lengths, game, 100000, 3);
    for (int i = 0; i < COUNT(expected); i++)
        assert_near(lcr_odds_rolls_percentile(odds, expected[i][0]), expected[i][1], 0);
    assert_true(isnan(lcr_odds_rolls_percentile(odds, -0.1)));
    assert_true(isnan(lcr_odds_rolls_percentile(odds, 1.1)));
    assert_true(isnan(lcr_odds_rolls_percentile(odds, NAN)));
    assert_int_equal(lcr_odds_games_within(odds, 0), 0);
    assert_int_equal(lcr_odds_games_within(odds, 2047), 70000);
    assert_int_equal(lcr_odds_games_within(odds, 2048), 80000);
    assert_near(lcr_odds_mean_rolls(odds), (0x1p40 + 4096 + 2048 + 28) / 10, 1);
    assert_near(lcr_odds_sd_rolls(odds), 0.3 * 0x1p40, 1000);
    lcr_odds_free(odds);
    lcr_game_free(game);
}

static bool play_all_lengths_apart(const lcr_batch *batch, lcr_tally *tally)
{
    for (int i = 0; i < batch->games; i++)
        assert_true(lcr_tally_length(tally, 1000 + (uint64_t)i));
    return true;
}

TEST(a_batch_of_a_large_variant_has_room_for_any_lengths)
{
    lcr_game *game = with_rules(table_of(2, 100), LCR_RULE_WILD);
    lcr_odds *odds = simulate_game(play_all_lengths_apart, game, 20000, 1);
    assert_int_equal(lcr_odds_games_within(odds, UINT64_MAX), 20000);
    lcr_odds_free(odds);
    lcr_game_free(game);
}

TEST(a_full_tally_refuses_only_new_lengths)
{
    static lcr_tally tally;
    for (uint64_t i = 0; i < LCR_LONG_LENGTHS; i++)
        assert_true(lcr_tally_length(&tally, 1000 + 2 * i));
    assert_false(lcr_tally_length(&tally, 1001));
    assert_true(lcr_tally_length(&tally, 1000 + 2 * (LCR_LONG_LENGTHS - 1)));
}

TEST(every_mix_of_rules_agrees_with_the_known_odds)
{
    enum { GAMES = 150000 };
    text table = read_data("lcr/variant-odds.tsv");
    int rows = 0;
    strtok(table.chars, "\n");
    for (char *row; (row = strtok(NULL, "\n")) != NULL; rows++) {
        enum { PLAYERS, WILD, DOT_OUT, KNOWN_GAMES, MEAN, MEDIAN, P90, WIN };
        double known[WIN + 4];
        for (int i = 0; i < COUNT(known); i++)
            known[i] = strtod(row + (i > 0), &row);
        const unsigned rules =
            (known[WILD] > 0 ? LCR_RULE_WILD : 0) | (known[DOT_OUT] > 0 ? LCR_RULE_DOT_OUT : 0);
        for (unsigned mirror = 0; mirror <= LCR_RULE_CLOCKWISE; mirror++) {
            lcr_game *game = with_rules(table_of((int)known[PLAYERS], 3), rules | mirror);
            lcr_odds *odds = NULL;
            assert_ok(lcr_odds_simulate(&odds, game, GAMES, 5, NULL));
            for (int seat = 0; seat < 4; seat++)
                assert_near(lcr_odds_win(odds, seat), known[WIN + seat],
                            4 * lcr_odds_win_error(odds, seat));
            assert_near(lcr_odds_mean_rolls(odds), known[MEAN],
                        4 * lcr_odds_sd_rolls(odds) / sqrt(GAMES));
            assert_near(lcr_odds_rolls_percentile(odds, 0.5), known[MEDIAN], 1);
            assert_near(lcr_odds_rolls_percentile(odds, 0.9), known[P90], 1);
            lcr_odds_free(odds);
            lcr_game_free(game);
        }
    }
    assert_int_equal(rows, 4);
}

TEST(wild_and_dot_out_agree_with_their_exact_odds)
{
    enum { GAMES = 400000 };
    text table = read_data("lcr/variant-exact.tsv");
    int rows = 0;
    strtok(table.chars, "\n");
    for (char *players; (players = strtok(NULL, "\t")) != NULL; rows++) {
        const unsigned rules =
            strcmp(strtok(NULL, "\t"), "wild") == 0 ? LCR_RULE_WILD : LCR_RULE_DOT_OUT;
        lcr_game *game = with_rules(table_of((int)strtol(players, NULL, 10), 3), rules);
        lcr_odds *odds = NULL;
        assert_ok(lcr_odds_simulate(&odds, game, GAMES, 2, NULL));
        for (int seat = 0; seat < lcr_game_player_count(game); seat++) {
            const double known = strtod(strtok(NULL, ",\n"), NULL);
            assert_near(lcr_odds_win(odds, seat), known, 4 * lcr_odds_win_error(odds, seat));
        }
        lcr_odds_free(odds);
        lcr_game_free(game);
    }
    assert_int_equal(rows, 10);
}

/* From mid-game, where the pot and the seat to roll count too. */
TEST(a_simulation_agrees_with_playing_the_game_out)
{
    enum { GAMES = 20000 };
    lcr_game *game = with_rules(position_of("9,3,9"), LCR_RULE_WILD | LCR_RULE_DOT_OUT);
    for (int turn = 0; turn < 7; turn++)
        assert_ok(lcr_game_apply_roll(game, lcr_game_dice_due(game) > 0 ? "CCC" : ""));
    assert_ok(lcr_game_undo(game));
    assert_ok(lcr_game_apply_roll(game, "ddd"));

    boardgames_rng *rng = seeded(1);
    double wins[3] = {0};
    double rolls = 0;
    for (int i = 0; i < GAMES; i++) {
        lcr_game *copy = NULL;
        assert_ok(lcr_game_clone(&copy, game));
        while (!lcr_game_is_over(copy)) {
            rolls += lcr_game_dice_due(copy) > 0;
            assert_ok(lcr_game_take_turn(copy, rng));
        }
        wins[lcr_game_winner(copy)]++;
        lcr_game_free(copy);
    }
    lcr_odds *odds = NULL;
    assert_ok(lcr_odds_simulate(&odds, game, GAMES, 1, NULL));
    for (int seat = 0; seat < 3; seat++)
        assert_near(lcr_odds_win(odds, seat), wins[seat] / GAMES,
                    6 * lcr_odds_win_error(odds, seat));
    assert_near(lcr_odds_mean_rolls(odds), rolls / GAMES,
                6 * lcr_odds_sd_rolls(odds) / sqrt(GAMES));
    lcr_odds_free(odds);
    boardgames_rng_free(rng);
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
    assert_agrees_with_exact(position_of("101,95"), 30000); /* too many chips for a byte */

    lcr_game *mid_game = table_of(5, 2);
    assert_ok(lcr_game_apply_roll(mid_game, "LR"));
    assert_ok(lcr_game_apply_roll(mid_game, "CdR"));
    assert_agrees_with_exact(mid_game, 500000);
}

/* Frees the game. */
static uint64_t games_within(lcr_game *game, double seconds)
{
    const lcr_position position = lcr_position_of(game);
    const uint64_t games = lcr_estimate_games(&position, seconds, true);
    lcr_game_free(game);
    return games;
}

TEST(a_share_of_the_time_is_a_share_of_the_games)
{
    assert_int_equal(games_within(table_of(30, 3), 1), 1000000);
    assert_int_equal(games_within(table_of(30, 3), 0.1), 100000);
    assert_int_equal(games_within(table_of(30, 3), 0.0001), 100);
    assert_int_equal(games_within(table_of(4, 3), 0.0039 / 4), 10000); /* under a millisecond */
    assert_int_equal(games_within(table_of(30, 3), 0), 1);
}

TEST(the_estimate_follows_what_makes_a_game_long)
{
    lcr_game *mostly_empty = table_of(1000, 0);
    assert_ok(lcr_game_set_chips(mostly_empty, 0, 3));
    assert_ok(lcr_game_set_chips(mostly_empty, 500, 3));
    assert_int_equal(games_within(mostly_empty, 1), 90000);
    assert_int_equal(games_within(table_of(1000, 3), 1), 3000);
    assert_int_equal(games_within(position_of("1000,1"), 1), games_within(position_of("500,1"), 1));
    assert_int_equal(games_within(with_rules(table_of(4, 75), LCR_RULE_DOT_OUT), 1), 1000000);
    assert_int_equal(games_within(with_rules(table_of(4, 75), LCR_RULE_WILD), 1), 100000);
    assert_int_equal(
        games_within(with_rules(table_of(100, 3), LCR_RULE_WILD | LCR_RULE_DOT_OUT), 1), 300);
}

TEST(the_estimate_knows_a_build_without_vectors_and_a_smaller_pot)
{
    lcr_game *game = with_rules(table_of(100, 3), LCR_WILD_DOT_OUT);
    lcr_position position = lcr_position_of(game);
    assert_int_equal(lcr_estimate_games(&position, 1, false), 40);
    position.most_pot = 700;
    assert_int_equal(lcr_estimate_games(&position, 1, true), 300);
    position.shortens_outsize = true;
    assert_int_equal(lcr_estimate_games(&position, 1, true), 1000);
    lcr_game_free(game);
}

/* No seat gains from a smaller pot, but a game that it shortens has no true length. */
TEST(shortening_keeps_the_chances_and_the_median_but_not_the_mean)
{
    enum { GAMES = 20000 };
    lcr_game *game = with_rules(position_of("1,0,0,0,0,0,0,0"), LCR_WILD_DOT_OUT);
    lcr_position positions[2] = {lcr_position_of(game), lcr_position_of(game)};
    positions[0].pot = positions[1].pot = 400;
    positions[0].most_pot = positions[1].most_pot = 300;
    positions[1].shortens_outsize = true;
    lcr_odds *odds[2];
    for (int i = 0; i < 2; i++) {
        odds[i] = lcr_odds_new(&positions[i]);
        boardgames_job job;
        start_roomy_job(&job, 1);
        assert_ok(lcr_simulate(&odds[i], &positions[i], 1, GAMES, 1,
                               lcr_simulate_best_player(&positions[i]), &job));
    }
    for (int seat = 0; seat < 8; seat++)
        assert_near(lcr_odds_win(odds[1], seat), lcr_odds_win(odds[0], seat),
                    5 * lcr_odds_win_error(odds[0], seat));
    assert_near(lcr_odds_rolls_percentile(odds[1], 0.5), lcr_odds_rolls_percentile(odds[0], 0.5),
                1);
    assert_true(lcr_odds_mean_rolls(odds[0]) > 0 && lcr_odds_rolls_percentile(odds[0], 1) > 0);
    assert_true(isnan(lcr_odds_mean_rolls(odds[1])) && isnan(lcr_odds_sd_rolls(odds[1])));
    const double measured = (double)lcr_odds_games_within(odds[1], UINT64_MAX) / GAMES;
    assert_true(measured > 0.7 && measured < 0.9);
    assert_true(lcr_odds_rolls_percentile(odds[1], measured - 1e-9) > 0);
    assert_true(isnan(lcr_odds_rolls_percentile(odds[1], measured + 1e-9)));
    lcr_odds_free(odds[0]);
    lcr_odds_free(odds[1]);
    lcr_game_free(game);
}

static bool play_one_and_stop(const lcr_batch *batch, lcr_tally *tally)
{
    batch->job->status = BOARDGAMES_ERR_LIMIT;
    return lcr_reference_play(batch, tally);
}

TEST(every_position_needs_a_sample)
{
    lcr_game *game = position_of("1,1");
    const lcr_position positions[] = {lcr_position_of(game), lcr_position_of(game)};
    lcr_odds *odds[] = {lcr_odds_new(positions), lcr_odds_new(positions)};
    boardgames_job job;
    start_roomy_job(&job, 1);
    assert_fails(lcr_simulate(odds, positions, 2, 10, 1, play_one_and_stop, &job), LIMIT);
    assert_int_equal(lcr_odds_games(odds[0]), 10);
    assert_int_equal(odds[0]->lengths.count, 0);
    lcr_odds_free(odds[0]);
    lcr_odds_free(odds[1]);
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

static int batches_in_time;
static uint32_t outsize_games_when_late;

static bool play_until_late(const lcr_batch *batch, lcr_tally *tally)
{
    if (batches_in_time-- > 0)
        return lcr_reference_play(batch, tally);
    batch->job->status = BOARDGAMES_ERR_LIMIT;
    tally->outsize_games = outsize_games_when_late;
    return false;
}

TEST(a_fair_sample_has_four_finished_batches_for_each_one_cut_off)
{
    lcr_game *game = position_of("1,1");
    const lcr_position position = lcr_position_of(game);
    for (int finished = 0; finished <= 5; finished++) {
        lcr_odds *odds = lcr_odds_new(&position);
        boardgames_job job;
        start_roomy_job(&job, 1);
        batches_in_time = finished;
        assert_int_equal(
            lcr_simulate(&odds, &position, 1, LCR_ODDS_MAX_GAMES, 1, play_until_late, &job),
            finished < 4 ? BOARDGAMES_ERR_LIMIT : BOARDGAMES_OK);
        lcr_odds_free(odds);
    }
    lcr_game_free(game);
}

TEST(a_dropped_batch_hides_the_mean_only_if_it_held_an_outsize_game)
{
    lcr_game *game = position_of("1,1");
    const lcr_position position = lcr_position_of(game);
    for (uint32_t outsize = 0; outsize <= 1; outsize++) {
        batches_in_time = 4;
        outsize_games_when_late = outsize;
        lcr_odds *odds = simulate_with(play_until_late, &position, LCR_ODDS_MAX_GAMES, 1);
        assert_int_equal(isnan(lcr_odds_mean_rolls(odds)) != 0, outsize);
        assert_int_equal(isnan(lcr_odds_sd_rolls(odds)) != 0, outsize);
        assert_int_equal(isnan(lcr_odds_rolls_percentile(odds, 1)) != 0, outsize);
        assert_near(lcr_odds_rolls_percentile(odds, 0.8), 3, 0);
        assert_int_equal(total_wins(odds), lcr_odds_games(odds));
        lcr_odds_free(odds);
    }
    lcr_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(percentiles_are_exact_for_games_of_any_length),
        cmocka_unit_test(a_batch_of_a_large_variant_has_room_for_any_lengths),
        cmocka_unit_test(a_full_tally_refuses_only_new_lengths),
        cmocka_unit_test(every_mix_of_rules_agrees_with_the_known_odds),
        cmocka_unit_test(wild_and_dot_out_agree_with_their_exact_odds),
        cmocka_unit_test(a_simulation_agrees_with_playing_the_game_out),
        cmocka_unit_test(simulations_agree_with_the_exact_odds),
        cmocka_unit_test(a_share_of_the_time_is_a_share_of_the_games),
        cmocka_unit_test(the_estimate_follows_what_makes_a_game_long),
        cmocka_unit_test(the_estimate_knows_a_build_without_vectors_and_a_smaller_pot),
        cmocka_unit_test(shortening_keeps_the_chances_and_the_median_but_not_the_mean),
        cmocka_unit_test(every_position_needs_a_sample),
        cmocka_unit_test(the_kept_draws_are_spread_evenly_over_the_rolls),
        cmocka_unit_test(a_time_limit_gives_the_games_finished),
        cmocka_unit_test(too_little_time_or_memory_is_an_error),
        cmocka_unit_test(a_fair_sample_has_four_finished_batches_for_each_one_cut_off),
        cmocka_unit_test(a_dropped_batch_hides_the_mean_only_if_it_held_an_outsize_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
