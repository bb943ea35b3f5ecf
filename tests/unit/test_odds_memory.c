#include "heap.h"

#include "core/min_max.h"
#include "core/platform.h"

TEST(the_odds_survive)
{
    lcr_game *game = table_of(3, 3);
    lcr_odds *odds[4];
    fail_each_allocation(lcr_odds_compute(&odds[0], game, 1, NULL), !odds[0]);
    fail_each_allocation(lcr_odds_exact(&odds[1], game, NULL), !odds[1]);
    fail_each_allocation(lcr_odds_simulate(&odds[2], game, 100, 1, NULL), !odds[2]);
    assert_ok(lcr_game_apply_roll(game, "CCC"));
    assert_ok(lcr_game_apply_roll(game, "CCC"));
    fail_each_allocation(lcr_odds_simulate(&odds[3], game, 100, 1, NULL), !odds[3]);
    for (int i = 0; i < COUNT(odds); i++)
        lcr_odds_free(odds[i]);
    lcr_game_free(game);
    assert_int_equal(heap()->bytes, 0);
}

TEST(the_odds_stay_within_their_memory_limit)
{
    lcr_game *game = table_of(4, 3);
    int refused = 0;
    int solved = 0;
    for (size_t limit = 100; limit < 400000; limit += limit / 4) {
        boardgames_options *options = options_of(limit, 0, 8);
        for (int is_exact = 0; is_exact <= 1; is_exact++) {
            lcr_odds *odds = NULL;
            heap()->peak_bytes = heap()->bytes;
            const boardgames_status status =
                is_exact ? lcr_odds_exact(&odds, game, options)
                         : lcr_odds_simulate(&odds, game, 50000, 1, options);
            assert_true(!odds || heap()->peak_bytes - heap()->bytes <= limit);
            refused += status == BOARDGAMES_ERR_LIMIT;
            solved += is_exact && status == BOARDGAMES_OK;
            lcr_odds_free(odds);
        }
        boardgames_options_free(options);
    }
    assert_true(refused > 0 && solved > 0);
    lcr_game_free(game);
}

TEST(a_table_of_a_hundred_is_simulated_in_64_kib)
{
    lcr_game *game = table_of(100, 3);
    boardgames_options *options = options_of((size_t)64 << 10, 0, 0);
    lcr_odds *odds = NULL;
    assert_ok(lcr_odds_simulate(&odds, game, 100, 1, options));
    lcr_odds_free(odds);
    boardgames_options_free(options);
    lcr_game_free(game);
}

TEST(rating_victims_survives_and_stays_within_its_memory_limit)
{
    char name[LCR_MAX_NAME_BYTES + 1] = {0};
    lcr_game *game = with_rules(table_of(0, 0), LCR_RULE_WILD);
    for (int seat = 0; seat < 12; seat++)
        assert_ok(lcr_game_add_player(game, memset(name, 'a', LCR_MAX_NAME_BYTES)));
    lcr_match *match = match_of(game, 1);
    assert_ok(lcr_match_roll(match, "Wdd"));

    double chances[12] = {0};
    fail_each_allocation(lcr_odds_rate_victims(chances, 12, match, 9, 1, NULL), chances[0] == 0);
    int refused = 0;
    int rated = 0;
    for (size_t limit = 1000; limit < 400000; limit += limit / 32) {
        boardgames_options *options = options_of(limit, 0, 8);
        heap()->peak_bytes = heap()->bytes;
        const boardgames_status status = lcr_odds_rate_victims(chances, 12, match, 9, 1, options);
        assert_true(heap()->peak_bytes - heap()->bytes <= limit);
        refused += status == BOARDGAMES_ERR_LIMIT;
        rated += status == BOARDGAMES_OK;
        boardgames_options_free(options);
    }
    assert_true(refused > 0 && rated > 0);
    lcr_match_free(match);
    assert_int_equal(heap()->bytes, 0);
}

/* With more, a time limit would find too many batches half done for a fair sample. */
TEST(the_odds_take_a_thread_for_each_core_and_no_more)
{
    lcr_game *game = with_rules(table_of(2, 1), LCR_RULE_WILD);
    boardgames_options *options = options_of(0, 0, 200);
    lcr_odds *odds = NULL;
    heap()->threads = 0;
    assert_ok(lcr_odds_simulate(&odds, game, 500000, 1, options));
    assert_int_equal(heap()->threads + 1, boardgames_min(boardgames_core_count(), 200));
    lcr_odds_free(odds);
    boardgames_options_free(options);
    lcr_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_odds_survive),
        cmocka_unit_test(the_odds_stay_within_their_memory_limit),
        cmocka_unit_test(a_table_of_a_hundred_is_simulated_in_64_kib),
        cmocka_unit_test(rating_victims_survives_and_stays_within_its_memory_limit),
        cmocka_unit_test(the_odds_take_a_thread_for_each_core_and_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
