#include "heap.h"

static bool is_same(text one, text other)
{
    return strcmp(one.chars, other.chars) == 0;
}

TEST(generators_and_options_survive)
{
    const text save = read_data("saves/rng-1.txt");
    boardgames_rng *rngs[4];
    boardgames_options *options = NULL;
    fail_each_allocation(boardgames_rng_new(&rngs[0], 1), !rngs[0]);
    fail_each_allocation(boardgames_rng_new_from_callback(&rngs[1], draw_constant, NULL), !rngs[1]);
    fail_each_allocation(boardgames_rng_load(&rngs[2], save.chars, strlen(save.chars)), !rngs[2]);
    fail_each_allocation(boardgames_rng_clone(&rngs[3], rngs[0]), !rngs[3]);
    fail_each_allocation(boardgames_options_new(&options), !options);
    assert_true(heap()->bytes > 0);
    for (int i = 0; i < COUNT(rngs); i++)
        boardgames_rng_free(rngs[i]);
    boardgames_options_free(options);
    assert_int_equal(heap()->bytes, 0);
}

TEST(mancala_survives)
{
    boardgames_rng *rng = seeded(1);
    mancala_game *games[4];
    fail_each_allocation(mancala_new(&games[0], 5, 9, rng), !games[0]);
    fail_each_allocation(mancala_new_from_board(&games[1], (const int[]){900, 900}, 2), !games[1]);
    for (int i = 0; i < 70; i++) {
        const text before = describe_mancala(games[1]);
        fail_each_allocation(mancala_move(games[1], 0),
                             is_same(describe_mancala(games[1]), before));
    }
    fail_each_allocation(mancala_clone(&games[2], games[1]), !games[2]);

    text save;
    arm(0);
    mancala_format(games[1], save.chars, TEXT_SIZE);
    const size_t length = mancala_save(games[1], save.chars, TEXT_SIZE);
    assert_ok(mancala_undo(games[1]));
    assert_int_equal(heap()->allocations, 0);
    fail_each_allocation(mancala_load(&games[3], save.chars, length), !games[3]);

    for (int i = 0; i < COUNT(games); i++)
        mancala_free(games[i]);
    boardgames_rng_free(rng);
    assert_int_equal(heap()->bytes, 0);
}

TEST(lcr_survives_and_doubles_its_room)
{
    lcr_game *games[3];
    fail_each_allocation(lcr_game_new(&games[0]), !games[0]);
    for (int players = 0; players < 20; players++) {
        const text before = describe_lcr(games[0]);
        /* One of its two arrays may stay grown, so leaks show only once the game is freed. */
        for (long turn = 1; arm(turn), !survived(lcr_game_add_player(games[0], "Ann"), turn);
             turn++)
            assert_true(is_same(describe_lcr(games[0]), before));
        const bool is_full = players == 0 || players == 4 || players == 8 || players == 16;
        assert_int_equal(heap()->allocations, is_full ? 3 : 1);
    }
    fail_each_allocation(lcr_game_clone(&games[1], games[0]), !games[1]);

    text save;
    arm(0);
    assert_ok(lcr_game_apply_roll(games[0], "LCR"));
    assert_ok(lcr_game_apply_roll(games[0], "ddd"));
    assert_ok(lcr_game_undo(games[0]));
    lcr_game_format_turn(games[0], save.chars, TEXT_SIZE);
    const size_t length = lcr_game_save(games[0], save.chars, TEXT_SIZE);
    assert_int_equal(heap()->allocations, 0);
    fail_each_allocation(lcr_game_load(&games[2], save.chars, length), !games[2]);

    for (int i = 0; i < COUNT(games); i++)
        lcr_game_free(games[i]);
    assert_int_equal(heap()->bytes, 0);
}

static text history_of(const lcr_match *match)
{
    text save;
    assert_true(lcr_match_save_history(match, save.chars, TEXT_SIZE) < TEXT_SIZE);
    return save;
}

static bool go_on(void *context, const lcr_game *game)
{
    (void)context;
    return game != NULL;
}

TEST(a_match_survives_and_allocates_only_to_double_its_history)
{
    lcr_game *game = with_rules(table_of(3, 90), LCR_RULE_WILD);
    boardgames_rng *rng = seeded(1);
    lcr_match *matches[4];
    fail_each_allocation(lcr_match_new(&matches[0], game, rng), !matches[0]);

    const size_t bytes_without_rolls = heap()->bytes;
    for (int rolls = 0; rolls < 128; rolls++) {
        const text before = history_of(matches[0]);
        fail_each_allocation(lcr_match_roll(matches[0], NULL),
                             is_same(history_of(matches[0]), before));
        const bool is_full = rolls == 0 || rolls == 16 || rolls == 32 || rolls == 64;
        assert_int_equal(heap()->allocations, is_full);
        while (lcr_match_usual_victim(matches[0]) >= 0)
            assert_ok(lcr_match_rob(matches[0], lcr_match_usual_victim(matches[0])));
    }
    const size_t malloc_rounding = 32;
    assert_true(heap()->bytes - bytes_without_rolls <= 128 * 8 + malloc_rounding);
    fail_each_allocation(lcr_match_replay(matches[0], go_on, NULL), true);

    text position;
    arm(0);
    assert_ok(lcr_match_undo(matches[0]));
    assert_ok(lcr_match_roll(matches[0], "WWd"));
    assert_ok(lcr_match_rob(matches[0], 2));
    const size_t length = lcr_match_save(matches[0], position.chars, TEXT_SIZE);
    const text history = history_of(matches[0]);
    assert_int_equal(heap()->allocations, 0);
    fail_each_allocation(lcr_match_load(&matches[1], position.chars, length), !matches[1]);
    fail_each_allocation(lcr_match_load(&matches[2], history.chars, strlen(history.chars)),
                         !matches[2]);
    fail_each_allocation(lcr_match_clone(&matches[3], matches[0]), !matches[3]);

    for (int i = 0; i < COUNT(matches); i++)
        lcr_match_free(matches[i]);
    boardgames_rng_free(rng);
    lcr_game_free(game);
    assert_int_equal(heap()->bytes, 0);
}

TEST(a_turn_without_dice_needs_no_room_in_the_history)
{
    lcr_match *match = match_of(position_of("0,1,1"), 1);
    arm(0);
    assert_ok(lcr_match_roll(match, NULL));
    assert_int_equal(heap()->allocations, 0);
    lcr_match_free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(generators_and_options_survive),
        cmocka_unit_test(mancala_survives),
        cmocka_unit_test(lcr_survives_and_doubles_its_room),
        cmocka_unit_test(a_match_survives_and_allocates_only_to_double_its_history),
        cmocka_unit_test(a_turn_without_dice_needs_no_room_in_the_history),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
