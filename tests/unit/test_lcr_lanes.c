/* Every quick player of a batch against the turn code. */
#include "simulation.h"

#include "lcr/odds/simulator/lanes.h"

#include <limits.h>

/* Frees the first. */
static void assert_same_counts(lcr_odds *odds, const lcr_odds *expected)
{
    assert_memory_equal(odds->seats, expected->seats, (size_t)odds->players * sizeof *odds->seats);
    assert_int_equal(odds->lengths.count, expected->lengths.count);
    assert_memory_equal(odds->lengths.sorted, expected->lengths.sorted,
                        odds->lengths.count * sizeof *odds->lengths.sorted);
    assert_int_equal(odds->unmeasured, expected->unmeasured);
    assert_true(odds->mean_rolls == expected->mean_rolls);
    assert_true(odds->rolls_variance == expected->rolls_variance);
    lcr_odds_free(odds);
}

static bool give_up_late(const lcr_batch *batch, lcr_tally *tally)
{
    tally->wins[0] = (uint32_t)batch->games;
    tally->outsize_games = 1;
    lcr_tally_length(tally, 1);
    lcr_tally_length(tally, 1000);
    return false;
}

static void assert_all_players_agree(const lcr_position *position, uint64_t games)
{
    lcr_odds *plain = simulate_with(lcr_reference_play, position, games, 1);
    uint64_t wins = 0;
    for (int seat = 0; seat < position->players; seat++)
        wins += lcr_odds_wins(plain, seat);
    assert_int_equal(wins, games);
    assert_int_equal(lcr_odds_games_within(plain, UINT64_MAX) + plain->unmeasured, games);

    if (position->rules == LCR_STANDARD_RULES)
        assert_same_counts(simulate_with(lcr_quick_standard_play, position, games, 2), plain);
    for (int bits = 128; bits <= lcr_lanes_widest_bits() && lcr_lane_bits(position) > 0; bits *= 2)
        assert_same_counts(
            simulate_with(lcr_lanes_kernel(position, bits), position, games, bits / 128), plain);
    assert_same_counts(simulate_with(give_up_late, position, games, 3), plain);
    lcr_odds_free(plain);
}

/* Frees the game. */
static void assert_agree_from(lcr_game *game, unsigned rules, uint64_t games)
{
    const lcr_position position = lcr_position_of(with_rules(game, rules));
    assert_all_players_agree(&position, games);
    lcr_game_free(game);
}

TEST(every_kernel_and_thread_count_gives_the_counts_of_the_real_rules)
{
    for (unsigned rules = 0; rules <= LCR_WILD_DOT_OUT; rules += LCR_RULE_WILD) {
        assert_agree_from(table_of(2, 3), rules, 40000);
        assert_agree_from(table_of(4, 3), rules | LCR_RULE_CLOCKWISE, 17000);
        assert_agree_from(position_of("0,2,0,0,9"), rules, 63);
        assert_agree_from(position_of("1,1,1"), rules, 1);
        assert_agree_from(position_of("100,100,7"), rules, 200);
        assert_agree_from(position_of("254,1"), rules, 200);
        assert_agree_from(position_of("1,150,149"), rules, 130);
        assert_agree_from(table_of(40, 3), rules, 100);
        assert_agree_from(table_of(100, 1), rules, 19);
    }
    for (unsigned rules = 0; rules <= LCR_RULE_DOT_OUT; rules += LCR_RULE_DOT_OUT) {
        assert_agree_from(table_of(255, 2), rules, 70);
        assert_agree_from(table_of(256, 1), rules, 300);
        assert_agree_from(position_of("1000,900"), rules, 300);
    }
    assert_agree_from(table_of(100, 100), LCR_RULE_DOT_OUT, 3);
    assert_agree_from(position_of("0,1,0"), LCR_RULE_DOT_OUT, 500);
}

TEST(the_kernels_agree_in_the_middle_of_random_games)
{
    boardgames_rng *rng = seeded(3);
    for (int i = 0; i < 200; i++) {
        const int players = 2 + random_below(rng, 12);
        lcr_game *game = with_rules(table_of(players, 1 + random_below(rng, 6)), (unsigned)i % 8);
        for (int turns = random_below(rng, 10 * players); turns > 0 && !lcr_game_is_over(game);
             turns--)
            assert_ok(lcr_game_take_turn(game, rng));
        if (lcr_game_is_over(game))
            assert_ok(lcr_game_undo(game));
        const lcr_position position = lcr_position_of(game);
        assert_all_players_agree(&position, 1 + (uint64_t)random_below(rng, 150));
        lcr_game_free(game);
    }
    boardgames_rng_free(rng);
}

TEST(the_kernels_agree_on_a_great_pot_and_on_what_a_refill_leaves_of_it)
{
    const struct {
        int pot, most_pot, lane_bits;
    } cases[] = {{199, INT_MAX, 8}, {200, INT_MAX, 16}, {100, 5, 8}, {100, 102, 8}, {400, 300, 16}};
    lcr_game *game = with_rules(position_of("1,1"), LCR_WILD_DOT_OUT);
    for (int i = 0; i < COUNT(cases); i++) {
        lcr_position position = lcr_position_of(game);
        position.pot = cases[i].pot;
        position.most_pot = cases[i].most_pot;
        assert_int_equal(lcr_lane_bits(&position), cases[i].lane_bits);
        assert_all_players_agree(&position, 3000);
        position.shortens_outsize = true;
        assert_all_players_agree(&position, 3000);
    }
    lcr_game_free(game);
}

/* Frees the game. */
static int lane_bits_of(lcr_game *game, unsigned rules)
{
    const lcr_position position = lcr_position_of(with_rules(game, rules));
    const int bits = lcr_lane_bits(&position);
    lcr_game_free(game);
    return bits;
}

TEST(a_lane_is_as_small_as_the_chips_allow)
{
    assert_int_equal(lane_bits_of(table_of(100, 100), 0), 8);
    assert_int_equal(lane_bits_of(table_of(101, 100), 0), 0);
    assert_int_equal(lane_bits_of(table_of(256, 1), 0), 0);
    assert_int_equal(lane_bits_of(position_of("101,1"), 0), 16);
    assert_int_equal(lane_bits_of(position_of("101,1"), LCR_RULE_DOT_OUT), 16);
    assert_int_equal(lane_bits_of(position_of("254,1"), LCR_RULE_WILD), 8);
    assert_int_equal(lane_bits_of(position_of("255,1"), LCR_RULE_WILD), 16);
}

TEST(the_widest_kernel_that_the_processor_has_is_chosen)
{
    const int widest = lcr_lanes_widest_bits();
    print_message("vectors here have up to %d bits\n", widest);
    for (unsigned rules = 0; rules <= LCR_WILD_DOT_OUT; rules += LCR_RULE_WILD) {
        lcr_game *game = with_rules(table_of(4, 3), rules);
        const lcr_position position = lcr_position_of(game);
        const lcr_batch_player one_by_one = rules ? lcr_reference_play : lcr_quick_standard_play;
        assert_true(lcr_simulate_best_player(&position) ==
                    (widest > 0 ? lcr_lanes_kernel(&position, widest) : one_by_one));
        lcr_game_free(game);
    }

#if LCR_BUILT_VECTOR_BITS == 512 && !defined(__clang__) /* GCC always has a detector of its own */
    assert_int_equal(widest < 128, !__builtin_cpu_supports("sse2"));
    assert_int_equal(widest < 256, !__builtin_cpu_supports("avx2"));
    assert_int_equal(widest < 512, !__builtin_cpu_supports("avx512bw"));
#endif
}

static _Alignas(
    BOARDGAMES_CACHE_LINE) char seat_lanes[LCR_LANES_MAX_PLAYERS * LCR_VECTORS_PER_SEAT * 512 / 8];

/* Forces lanes of a size on a position that is too much for them, or nearly. Frees the game. */
static bool lanes_finish(int vector_bits, int lane_bits, lcr_game *game, int pot)
{
    static const lcr_position fitting[] = {{.rules = LCR_RULE_WILD},
                                           {.rules = LCR_RULE_WILD, .pot = 300}};
    const lcr_batch_player lanes = lcr_lanes_kernel(&fitting[lane_bits == 16], vector_bits);
    lcr_position position = lcr_position_of(game);
    position.pot = position.most_pot = pot;
    position.shortens_outsize = true;
    uint32_t wins[LCR_LANES_MAX_PLAYERS] = {0};
    boardgames_job job;
    boardgames_job_start(&job, NULL);
    const lcr_batch batch = {.position = &position,
                             .seed = 1,
                             .games = LCR_BATCH_LANES,
                             .seat_lanes = seat_lanes,
                             .job = &job};
    const bool finished = lanes(&batch, &(lcr_tally){.wins = wins});
    lcr_game_free(game);
    return finished;
}

TEST(lanes_give_up_rather_than_overflow)
{
    for (int bits = 128; bits <= lcr_lanes_widest_bits(); bits *= 2) {
        for (unsigned rules = 0; rules <= LCR_RULE_DOT_OUT; rules += LCR_RULE_DOT_OUT) {
            assert_true(lanes_finish(bits, 8, with_rules(table_of(100, 100), rules), 0));
            /* A seat gains chips; the game is too long. */
            assert_false(lanes_finish(bits, 8, with_rules(table_of(3, 127), rules), 0));
            assert_false(lanes_finish(bits, 8, with_rules(table_of(255, 90), rules), 0));
            assert_true(lanes_finish(bits, 16, with_rules(table_of(255, 90), rules), 0));
        }
        /* A refill brings six chips. */
        for (int chips = UINT8_MAX; chips <= UINT8_MAX + 1; chips++) {
            lcr_game *game = with_rules(position_of("1,0"), LCR_WILD_DOT_OUT);
            assert_int_equal(lanes_finish(bits, 8, game, chips - 6), chips == UINT8_MAX);
        }
        lcr_game *game = with_rules(position_of("1,0"), LCR_WILD_DOT_OUT);
        assert_false(lanes_finish(bits, 16, game, INT16_MAX - 5));
    }
}

static bool stop_at_first_report(void *context, double fraction)
{
    (void)context;
    (void)fraction;
    return false;
}

/* From such a pot, a game that is refilled will not end before its player polls the job. */
TEST(a_batch_that_is_stopped_tells_of_its_outsize_games)
{
    enum { PLAYERS = 60 };
    lcr_game *game = with_rules(table_of(PLAYERS, 0), LCR_WILD_DOT_OUT);
    assert_ok(lcr_game_set_chips(game, 0, 1));
    lcr_position position = lcr_position_of(game);
    position.pot = 9000;
    boardgames_job job;
    boardgames_job_start(&job, &(boardgames_options){.report = stop_at_first_report});
    int chips[PLAYERS];
    uint32_t wins[PLAYERS] = {0};
    const lcr_batch batch = {.position = &position,
                             .seed = 1,
                             .games = 2000,
                             .chips = chips,
                             .seat_lanes = seat_lanes,
                             .job = &job};
    for (int bits = 0; bits <= lcr_lanes_widest_bits(); bits = bits > 0 ? 2 * bits : 128) {
        const lcr_batch_player play =
            bits > 0 ? lcr_lanes_kernel(&position, bits) : lcr_reference_play;
        for (position.most_pot = 700; position.most_pot < 20000; position.most_pot += 15000) {
            lcr_tally tally = {.wins = wins};
            assert_false(play(&batch, &tally));
            assert_int_equal(tally.outsize_games > 0, position.most_pot == 700);
        }
    }
    lcr_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kernel_and_thread_count_gives_the_counts_of_the_real_rules),
        cmocka_unit_test(the_kernels_agree_in_the_middle_of_random_games),
        cmocka_unit_test(the_kernels_agree_on_a_great_pot_and_on_what_a_refill_leaves_of_it),
        cmocka_unit_test(a_lane_is_as_small_as_the_chips_allow),
        cmocka_unit_test(the_widest_kernel_that_the_processor_has_is_chosen),
        cmocka_unit_test(lanes_give_up_rather_than_overflow),
        cmocka_unit_test(a_batch_that_is_stopped_tells_of_its_outsize_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
