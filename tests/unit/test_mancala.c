#include "support.h"

static void assert_after(const char *board, const char *moves, const char *expected)
{
    mancala_game *game = board_of(board);
    for (; *moves; moves++)
        assert_ok(mancala_move(game, *moves - '0'));
    assert_string_equal(describe_mancala(game).chars, expected);
    mancala_free(game);
}

TEST(the_winning_move_is_counted_once)
{
    assert_after("0,1", "1", "0,0 goal 1, last 1/1, moves 1, over");
}

TEST(a_move_reports_its_own_gain)
{
    assert_after("0,2,0", "1", "0,0,1 goal 1, last 2/1, moves 1");
    assert_after("0,2,0", "12", "0,0,0 goal 2, last 1/1, moves 1 2, over");
}

TEST(sowing_wraps_round)
{
    assert_after("0,0,3", "2", "1,1,0 goal 1, last 3/1, moves 2");
    assert_after("11,1", "0", "3,5 goal 4, last 11/4, moves 0");
}

TEST(a_lap_does_not_skip_the_emptied_bucket)
{
    assert_after("7,0", "0", "2,3 goal 2, last 7/2, moves 0");
}

TEST(many_laps_lose_no_stone)
{
    assert_after("0,300", "1", "100,100 goal 100, last 300/100, moves 1");
}

TEST(an_empty_bucket_counts_as_a_move)
{
    assert_after("0,1", "0", "0,1 goal 0, last 0/0, moves 0");
}

TEST(a_board_without_stones_is_over)
{
    assert_after("0,0", "", "0,0 goal 0, last -1/-1, moves, over");
}

static int sow_one_by_one(int *stones, int buckets, int at)
{
    int scored = 0;
    int hand = stones[at];
    for (stones[at] = 0; hand > 0; hand--) {
        at = (at + 1) % (buckets + 1);
        *(at == buckets ? &scored : &stones[at]) += 1;
    }
    return scored;
}

TEST(random_play_equals_one_by_one_sowing_and_can_be_undone)
{
    enum { MOVES = 30 };
    boardgames_rng *rng = seeded(1);
    for (int trial = 0; trial < 300; trial++) {
        int model[12];
        const int buckets = 1 + random_below(rng, COUNT(model));
        const int total = random_below(rng, trial % 2 ? 20 : 900);
        mancala_game *game = NULL;
        assert_ok(mancala_new(&game, buckets, total, rng));
        for (int i = 0; i < buckets; i++)
            model[i] = mancala_stones(game, i);

        static text before[MOVES];
        for (int move = 0; move < MOVES && !mancala_is_over(game); move++) {
            before[move] = describe_mancala(game);
            assert_fails(mancala_move(game, move % 2 ? -1 : buckets), ARGUMENT);
            assert_string_equal(describe_mancala(game).chars, before[move].chars);

            const int bucket = random_below(rng, buckets);
            assert_ok(mancala_move(game, bucket));
            assert_int_equal(mancala_last_scored(game), sow_one_by_one(model, buckets, bucket));
            int counted = mancala_goal(game);
            for (int i = 0; i < buckets; i++) {
                assert_int_equal(mancala_stones(game, i), model[i]);
                counted += model[i];
            }
            assert_int_equal(counted, total);
        }
        while (mancala_undo(game) == BOARDGAMES_OK)
            assert_string_equal(describe_mancala(game).chars,
                                before[mancala_move_count(game)].chars);
        assert_int_equal(mancala_move_count(game), 0);
        mancala_free(game);
    }
    boardgames_rng_free(rng);
}

TEST(the_drops_of_a_move_come_in_the_order_of_sowing)
{
    mancala_game *game = board_of("0,6,1");
    assert_int_equal(mancala_last_drop(game, 0), -1);
    assert_ok(mancala_move(game, 1));
    const int drops[] = {-1, 2, MANCALA_GOAL, 0, 1, 2, MANCALA_GOAL, -1};
    for (int i = 0; i < COUNT(drops); i++)
        assert_int_equal(mancala_last_drop(game, i - 1), drops[i]);
    assert_int_equal(mancala_last_drop(game, INT32_MAX), -1);
    assert_int_equal(mancala_last_drop(NULL, 0), -1);
    mancala_free(game);
}

TEST(a_run_of_undone_moves_can_be_redone_until_a_new_move)
{
    static const int line[] = {0, 1, 1, 0, 1}; /* one of them on an empty bucket */
    mancala_game *game = board_of("3,1");
    text after[COUNT(line)];
    for (int i = 0; i < COUNT(line); i++) {
        assert_fails(mancala_redo(game), STATE);
        assert_ok(mancala_move(game, line[i]));
        after[i] = describe_mancala(game);
    }
    for (int i = 0; i < COUNT(line); i++)
        assert_ok(mancala_undo(game));
    assert_fails(mancala_move(game, 2), ARGUMENT);

    mancala_game *copy = NULL;
    assert_ok(mancala_clone(&copy, game));
    for (int i = 0; i < COUNT(line); i++) {
        assert_int_equal(mancala_redo_count(copy), COUNT(line) - i);
        assert_ok(mancala_redo(copy));
        assert_string_equal(describe_mancala(copy).chars, after[i].chars);
    }
    assert_fails(mancala_redo(copy), STATE);

    assert_ok(mancala_redo(game));
    assert_ok(mancala_move(game, line[1]));
    assert_fails(mancala_redo(game), STATE);
    assert_int_equal(mancala_redo_count(game), 0);
    assert_fails(mancala_redo(NULL), ARGUMENT);
    assert_int_equal(mancala_redo_count(NULL), -1);
    mancala_free(copy);
    mancala_free(game);
}

TEST(a_clone_goes_its_own_way)
{
    mancala_game *game = board_of("3,0,4");
    mancala_game *copy = NULL;
    assert_ok(mancala_move(game, 2));
    assert_ok(mancala_clone(&copy, game));
    assert_string_equal(describe_mancala(copy).chars, describe_mancala(game).chars);
    assert_ok(mancala_undo(copy));
    assert_int_equal(mancala_move_count(game), 1);
    mancala_free(game);
    assert_string_equal(describe_mancala(copy).chars, "3,0,4 goal 0, last -1/-1, moves");
    mancala_free(copy);
}

TEST(the_board_text_is_cut_like_snprintf)
{
    const char expected[] = "Stones: | 11 | 1 | >> 0 <<\nBuckets:  -1- -2-    GOAL\n";
    mancala_game *game = board_of("11,1");
    assert_int_equal(mancala_format(game, NULL, 0), strlen(expected));
    assert_int_equal(mancala_format(game, NULL, 9), strlen(expected));
    for (size_t size = 0; size <= sizeof expected; size++) {
        char ours[sizeof expected + 1];
        char theirs[sizeof ours];
        memset(ours, '?', sizeof ours);
        memset(theirs, '?', sizeof theirs);
        assert_int_equal(mancala_format(game, ours, size), snprintf(theirs, size, "%s", expected));
        assert_memory_equal(ours, theirs, sizeof ours);
    }
    mancala_free(game);
}

TEST(a_finished_game_takes_no_move)
{
    mancala_game *game = board_of("1");
    assert_fails(mancala_undo(game), STATE);
    assert_ok(mancala_move(game, 0));
    assert_fails(mancala_move(game, 0), STATE);
    assert_int_equal(mancala_move_count(game), 1);
    mancala_free(game);
}

TEST(the_limits_hold)
{
    boardgames_rng *rng = seeded(1);
    mancala_game *game = NULL;
    assert_fails_and_clears(game, mancala_new(&game, MANCALA_MAX_BUCKETS + 1, 1, rng), LIMIT);
    assert_fails(mancala_new(&game, 1, MANCALA_MAX_STONES + 1, rng), LIMIT);
    assert_fails(mancala_new_from_board(&game, (const int[]){MANCALA_MAX_STONES, 1}, 2), LIMIT);
    assert_fails(mancala_new_from_board(&game, (const int[]){INT32_MAX, INT32_MAX, 2}, 3), LIMIT);
    boardgames_rng_free(rng);

    game = board_of("0,1");
    for (int i = 0; i < MANCALA_MAX_MOVES; i++)
        mancala_move(game, 0);
    assert_fails(mancala_move(game, 1), LIMIT);
    assert_int_equal(mancala_move_count(game), MANCALA_MAX_MOVES);
    mancala_free(game);
}

TEST(nonsense_is_refused)
{
    uint32_t too_high = 3;
    boardgames_rng *rng = NULL;
    mancala_game *game = NULL;
    assert_ok(boardgames_rng_new_from_callback(&rng, draw_constant, &too_high));
    assert_fails_and_clears(game, mancala_new(&game, 3, 1, rng), RNG);
    assert_fails(mancala_new(&game, 0, 1, rng), ARGUMENT);
    assert_fails(mancala_new(&game, 1, -1, rng), ARGUMENT);
    assert_fails(mancala_new(&game, 1, 1, NULL), ARGUMENT);
    assert_fails(mancala_new(NULL, 1, 1, rng), ARGUMENT);
    assert_fails(mancala_new_from_board(&game, (const int[]){2, -1}, 2), ARGUMENT);
    assert_fails_and_clears(game, mancala_new_from_board(&game, NULL, 2), ARGUMENT);
    assert_fails_and_clears(game, mancala_clone(&game, NULL), ARGUMENT);
    assert_fails(mancala_move(NULL, 0), ARGUMENT);
    assert_fails(mancala_undo(NULL), ARGUMENT);
    boardgames_rng_free(rng);
}

TEST(getters_survive_nonsense)
{
    char buffer[] = "old";
    assert_string_equal(describe_mancala(NULL).chars, " goal -1, last -1/-1, moves, over");
    assert_int_equal(mancala_format(NULL, buffer, sizeof buffer), 0);
    assert_string_equal(buffer, "");
    mancala_free(NULL);

    mancala_game *game = board_of("1,2");
    for (int index = -1; index <= 2; index += 3) {
        assert_int_equal(mancala_stones(game, index), -1);
        assert_int_equal(mancala_move_at(game, index), -1);
    }
    mancala_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_winning_move_is_counted_once),
        cmocka_unit_test(a_move_reports_its_own_gain),
        cmocka_unit_test(sowing_wraps_round),
        cmocka_unit_test(a_lap_does_not_skip_the_emptied_bucket),
        cmocka_unit_test(many_laps_lose_no_stone),
        cmocka_unit_test(an_empty_bucket_counts_as_a_move),
        cmocka_unit_test(a_board_without_stones_is_over),
        cmocka_unit_test(random_play_equals_one_by_one_sowing_and_can_be_undone),
        cmocka_unit_test(the_drops_of_a_move_come_in_the_order_of_sowing),
        cmocka_unit_test(a_run_of_undone_moves_can_be_redone_until_a_new_move),
        cmocka_unit_test(a_clone_goes_its_own_way),
        cmocka_unit_test(the_board_text_is_cut_like_snprintf),
        cmocka_unit_test(a_finished_game_takes_no_move),
        cmocka_unit_test(the_limits_hold),
        cmocka_unit_test(nonsense_is_refused),
        cmocka_unit_test(getters_survive_nonsense),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
