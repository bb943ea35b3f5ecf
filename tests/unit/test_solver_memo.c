/* Which positions a solver remembers, and what one learns from another. */
#include "support.h"

#include "mancala/solver/memo.h"
#include "mancala/sow.h"

TEST(a_bound_falls_by_one_with_each_move_along_its_line)
{
    int board[] = {5, 8, 14, 5, 8};
    mancala_memo *memo = NULL;
    mancala_position *start = mancala_memo_recall(&memo, board, COUNT(board));
    mancala_offer_bound(start, 25);
    for (int played = 1; played <= 3; played++) {
        mancala_sow(board, COUNT(board), start->best->moves[played - 1]);
        assert_int_equal(mancala_memo_recall(&memo, board, COUNT(board))->best->lower_bound,
                         25 - played);
    }
    mancala_memo_release(&memo);
}

static int count_positions(const mancala_memo *memo)
{
    return memo ? 1 + count_positions(memo->older) : 0;
}

/* The positions that are left of so many, each with that many stones or a few more. */
static int remembered(int positions, int buckets, int stones, size_t memory_limit)
{
    mancala_memo *memo = NULL;
    for (int i = 0; i < positions; i++) {
        const int board[MANCALA_MAX_BUCKETS] = {stones + i};
        assert_non_null(mancala_memo_recall(&memo, board, buckets));
        mancala_memo_trim(&memo, memory_limit, NULL);
    }
    const int count = count_positions(memo);
    mancala_memo_release(&memo);
    return count;
}

TEST(the_memo_keeps_64_large_positions_if_their_lines_fit_and_more_small_ones)
{
    assert_int_equal(remembered(70, MANCALA_MAX_BUCKETS, 1, 1 << 30), 64);
    assert_int_equal(remembered(200, 5, 1, 1 << 30), 200);
    assert_int_equal(remembered(9, 100, 900000, 1 << 20), 3); /* lines of about 70 KiB */
}

TEST(the_memo_keeps_the_newest_positions_that_fit_and_the_spared_one)
{
    mancala_memo *memo = NULL;
    const mancala_position *oldest = mancala_memo_recall(&memo, &(int){1}, 1);
    for (int stones = 2; stones <= 5; stones++)
        assert_non_null(mancala_memo_recall(&memo, &stones, 1));
    mancala_memo_trim(&memo, 3 * memo->bytes * MANCALA_MEMORY_PER_MEMO_BYTE, oldest);
    assert_int_equal(count_positions(memo), 4);
    mancala_memo_trim(&memo, 0, oldest);
    assert_true(memo->position.stones == 5 && memo->older->position.stones == 4);
    assert_ptr_equal(&memo->older->older->position, oldest);
    assert_null(memo->older->older->older);
    mancala_memo_release(&memo);
    assert_null(memo);
}

TEST(an_old_position_still_serves_the_one_after_its_hint)
{
    int board[MANCALA_MAX_BUCKETS] = {5, 8, 14, 5, 8};
    mancala_memo *memo = NULL;
    mancala_position *start = mancala_memo_recall(&memo, board, COUNT(board));
    mancala_offer_bound(start, 1500);
    for (int stones = 1; stones < 64; stones++)
        assert_non_null(
            mancala_memo_recall(&memo, (int[MANCALA_MAX_BUCKETS]){stones}, COUNT(board)));
    const int bound = start->best->lower_bound;
    mancala_sow(board, COUNT(board), start->best->moves[0]);
    assert_true(bound > MANCALA_MAX_BUCKETS);
    assert_int_equal(mancala_memo_recall(&memo, board, COUNT(board))->best->lower_bound, bound - 1);
    mancala_memo_release(&memo);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bound_falls_by_one_with_each_move_along_its_line),
        cmocka_unit_test(the_memo_keeps_64_large_positions_if_their_lines_fit_and_more_small_ones),
        cmocka_unit_test(the_memo_keeps_the_newest_positions_that_fit_and_the_spared_one),
        cmocka_unit_test(an_old_position_still_serves_the_one_after_its_hint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
