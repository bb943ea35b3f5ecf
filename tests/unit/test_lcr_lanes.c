/* Every quick player of a batch against the turn code. */
#include "support.h"

#include "lcr/odds/simulator/lanes.h"
#include "lcr/odds/simulator/plain.h"
#include "lcr/odds/simulator/simulate.h"

static lcr_odds *simulate_with(lcr_batch_player player, const lcr_position *position, uint64_t games, int threads)
{
    lcr_odds *odds = calloc(1, sizeof *odds + (size_t)position->players * sizeof *odds->seats);
    odds->players = position->players;
    boardgames_job job;
    boardgames_job_start(&job, &(boardgames_options){.memory_limit = SIZE_MAX, .threads = threads});
    assert_ok(lcr_simulate(odds, position, games, 7, player, &job));
    return odds;
}

/* Frees the first. */
static void assert_same_counts(lcr_odds *odds, const lcr_odds *expected)
{
    assert_memory_equal(odds->seats, expected->seats, (size_t)odds->players * sizeof *odds->seats);
    assert_int_equal(odds->lengths.count, expected->lengths.count);
    assert_memory_equal(odds->lengths.sorted, expected->lengths.sorted,
                        odds->lengths.count * sizeof *odds->lengths.sorted);
    assert_true(odds->mean_rolls == expected->mean_rolls);
    assert_true(odds->rolls_variance == expected->rolls_variance);
    lcr_odds_free(odds);
}

static bool give_up_late(const lcr_batch *batch, lcr_tally *tally)
{
    tally->wins[0] = (uint32_t)batch->games;
    lcr_tally_length(tally, 1);
    lcr_tally_length(tally, 1000);
    return false;
}

static void assert_all_players_agree(const lcr_position *position, uint64_t games)
{
    lcr_odds *plain = simulate_with(lcr_plain_play, position, games, 1);
    uint64_t wins = 0;
    for (int seat = 0; seat < position->players; seat++)
        wins += lcr_odds_wins(plain, seat);
    assert_int_equal(wins, games);
    assert_int_equal(lcr_odds_games_within(plain, UINT64_MAX), games);

    if (position->rules == LCR_STANDARD_RULES)
        assert_same_counts(simulate_with(lcr_scalar_play, position, games, 2), plain);
    for (int bits = 128; bits <= 512 && lcr_lanes_can_take(position); bits *= 2)
        if (lcr_lanes_of_width(bits))
            assert_same_counts(simulate_with(lcr_lanes_of_width(bits), position, games, bits / 128), plain);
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
        for (int turns = random_below(rng, 10 * players); turns > 0 && !lcr_game_is_over(game); turns--)
            assert_ok(lcr_game_take_turn(game, rng));
        if (lcr_game_is_over(game))
            assert_ok(lcr_game_undo(game));
        const lcr_position position = lcr_position_of(game);
        assert_all_players_agree(&position, 1 + (uint64_t)random_below(rng, 150));
        lcr_game_free(game);
    }
    boardgames_rng_free(rng);
}

/* A pot that a few refills take past a byte, and patience that ends in either half of the count. */
TEST(the_kernels_agree_on_a_great_pot_and_on_when_it_is_lost)
{
    const struct {
        int pot, patience;
        uint64_t games;
    } cases[] = {{212, 0, 64}, {217, 512, 16000}, {20, 16, 2000}, {300, 64, 500}, {1500, 1 << 16, 9}};
    lcr_game *game = with_rules(position_of("1,1"), LCR_WILD_DOT_OUT);
    for (int i = 0; i < COUNT(cases); i++) {
        lcr_position position = lcr_position_of(game);
        position.pot = cases[i].pot;
        position.patience = cases[i].patience;
        assert_all_players_agree(&position, cases[i].games);
    }
    lcr_game_free(game);
}

TEST(the_widest_kernel_that_the_processor_has_is_chosen)
{
    lcr_batch_player widest = lcr_scalar_play;
    for (int bits = 128; bits <= 512; bits *= 2)
        widest = lcr_lanes_of_width(bits) ? lcr_lanes_of_width(bits) : widest;
    lcr_game *game = table_of(4, 3);
    const lcr_position position = lcr_position_of(game);
    assert_true(lcr_simulate_best_player(&position) == widest);
    lcr_game_free(game);

#if LCR_LANES_WIDE && !defined(__clang__) /* GCC always has a detector of its own */
    assert_int_equal(!lcr_lanes_of_width(128), !__builtin_cpu_supports("sse2"));
    assert_int_equal(!lcr_lanes_of_width(256), !__builtin_cpu_supports("avx2"));
    assert_int_equal(!lcr_lanes_of_width(512), !__builtin_cpu_supports("avx512bw"));
#endif
}

static bool lanes_finish(lcr_batch_player lanes, unsigned rules, int chips, int other_chips, int pot)
{
    const lcr_position position = {
        .chips = (const int[]){chips, other_chips},
        .players = 2,
        .holders = 1 + (other_chips > 0),
        .total_chips = chips + other_chips,
        .most_chips = chips,
        .rules = rules,
        .pot = pot,
        .patience = 1, /* so that only the first round can overflow the pot */
    };
    uint32_t wins[2] = {0};
    boardgames_job job;
    boardgames_job_start(&job, NULL);
    const lcr_batch batch = {
        .position = &position, .seed = 1, .games = LCR_BATCH_LANES, .job = &job};
    return lanes(&batch, &(lcr_tally){.wins = wins});
}

TEST(lanes_give_up_rather_than_overflow)
{
    for (int bits = 128; bits <= 512; bits *= 2) {
        const lcr_batch_player lanes = lcr_lanes_of_width(bits);
        if (!lanes) {
            print_message("no %d-bit vectors here\n", bits);
            continue;
        }
        assert_true(lanes_finish(lanes, LCR_STANDARD_RULES, 32000, 32000, 0));
        assert_false(lanes_finish(lanes, LCR_STANDARD_RULES, INT16_MAX, INT16_MAX, 0));
        /* The last chip goes to the pot, and six new ones come. */
        assert_true(lanes_finish(lanes, LCR_WILD_DOT_OUT, 1, 0, INT16_MAX - 7));
        assert_false(lanes_finish(lanes, LCR_WILD_DOT_OUT, 1, 0, INT16_MAX - 6));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kernel_and_thread_count_gives_the_counts_of_the_real_rules),
        cmocka_unit_test(the_kernels_agree_in_the_middle_of_random_games),
        cmocka_unit_test(the_kernels_agree_on_a_great_pot_and_on_when_it_is_lost),
        cmocka_unit_test(the_widest_kernel_that_the_processor_has_is_chosen),
        cmocka_unit_test(lanes_give_up_rather_than_overflow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
