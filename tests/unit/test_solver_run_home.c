/* The run home, against plain recursion and played out. */
#include "support.h"

#include "mancala/solver/beam/run_home.h"
#include "mancala/sow.h"

#include <limits.h>

enum { MOST_SMALL_BUCKETS = 8, NO_RUN = 99 };

static int stones_on(const int *board, int buckets)
{
    int stones = 0;
    for (int i = 0; i < buckets; i++)
        stones += board[i];
    return stones;
}

/* A board that can run home is a number, whose digits go up to each bucket's distance. */
static int count_boards(int buckets)
{
    int count = 1;
    for (int distance = 1; distance <= buckets; distance++)
        count *= distance + 1;
    return count;
}

static void board_at(int number, int *board, int buckets)
{
    for (int i = buckets - 1; i >= 0; i--) {
        board[i] = number % (buckets - i + 1);
        number /= buckets - i + 1;
    }
}

/* -1 if the board cannot run home. */
static int number_of(const int *board, int buckets)
{
    int number = 0;
    for (int i = 0; i < buckets; i++) {
        if (board[i] > buckets - i)
            return -1;
        number = number * (buckets - i + 1) + board[i];
    }
    return number;
}

/* The fewest moves that never sow past the goal. `known` has those found so far, by number. */
static int plain_run(int *board, int buckets, uint8_t *known)
{
    const int number = number_of(board, buckets);
    if (number <= 0)
        return number == 0 ? 0 : NO_RUN;
    if (known[number] > 0)
        return known[number];
    int fewest = NO_RUN;
    for (int from = 0; from < buckets; from++) {
        const int lifted = board[from];
        if (lifted == 0)
            continue;
        mancala_sow(board, buckets, from);
        const int moves = 1 + plain_run(board, buckets, known);
        mancala_unsow(board, buckets, from, lifted);
        fewest = moves < fewest ? moves : fewest;
    }
    known[number] = (uint8_t)fewest;
    return fewest;
}

/* Every move must lift a stone, only the laps may pass the goal, and the last must win. */
static void assert_plays_out(mancala_run run, const int *start)
{
    int board[MANCALA_MAX_BUCKETS];
    memcpy(board, start, (size_t)run.buckets * sizeof *board);
    uint16_t *line = malloc((size_t)run.length * sizeof *line);
    memset(line, 0xFF, (size_t)run.length * sizeof *line);
    mancala_run_play(&run, line);
    for (int i = 0; i < run.length; i++) {
        assert_true(line[i] < run.buckets && board[line[i]] > 0);
        assert_int_equal(line[i] + board[line[i]] > run.buckets, i < run.laps);
        mancala_sow(board, run.buckets, line[i]);
    }
    assert_int_equal(stones_on(board, run.buckets), 0);
    free(line);
}

static mancala_run planned(const int *board, int buckets)
{
    mancala_run run;
    assert_true(mancala_run_plan(&run, board, buckets, stones_on(board, buckets)));
    return run;
}

static int shortened(const int *board, int buckets, int to_beat, int most_splits)
{
    mancala_run run = planned(board, buckets);
    mancala_run_shorten(&run, to_beat, most_splits);
    assert_plays_out(run, board);
    return run.length;
}

TEST(it_is_the_shortest_run_on_every_small_board)
{
    for (int buckets = 1; buckets <= MOST_SMALL_BUCKETS; buckets++) {
        uint8_t *known = calloc((size_t)count_boards(buckets), 1);
        for (int number = 1; number < count_boards(buckets); number++) {
            int board[MOST_SMALL_BUCKETS];
            board_at(number, board, buckets);
            const int fewest = plain_run(board, buckets, known);
            /* To have only just a chance must be as good as to have nothing to beat. */
            const int to_beat = number % 2 == 0 ? fewest + 1 : NO_RUN;
            assert_int_equal(shortened(board, buckets, to_beat, INT_MAX), fewest);
        }
        free(known);
    }
}

TEST(the_example_in_the_manual_takes_six_moves)
{
    mancala_run run = planned((const int[]){2, 0, 1, 1, 0}, 5);
    assert_int_equal(run.length, 6);
    uint16_t line[6];
    mancala_run_play(&run, line);
    assert_memory_equal(line, ((const uint16_t[]){0, 1, 2, 4, 3, 4}), sizeof line);
}

TEST(every_run_on_a_larger_board_wins)
{
    static const int sizes[][2] = {{3, 7}, {12, 48}, {20, 40}, {33, 60}, {100, 100}, {1000, 20000}};
    boardgames_rng *rng = seeded(1);
    int with_laps = 0;
    int with_extras = 0;
    for (int i = 0; i < 40 * COUNT(sizes); i++) {
        const int buckets = sizes[i % COUNT(sizes)][0];
        const int stones = sizes[i % COUNT(sizes)][1];
        int board[MANCALA_MAX_BUCKETS] = {0};
        for (int stone = 0; stone < stones; stone++)
            board[random_below(rng, buckets)]++;
        mancala_run run;
        if (!mancala_run_plan(&run, board, buckets, stones))
            continue;
        assert_plays_out(run, board);
        with_laps += run.laps > 0;
        with_extras += shortened(board, buckets, run.length, 1000) < run.length;
    }
    assert_true(with_laps > 100 && with_extras > 50);
    boardgames_rng_free(rng);
}

TEST(its_work_is_bounded)
{
    int board[MANCALA_MAX_BUCKETS];
    for (int i = 0; i < MANCALA_MAX_BUCKETS; i++)
        board[i] = 1;
    mancala_run run = planned(board, MANCALA_MAX_BUCKETS);
    const int splits = mancala_run_shorten(&run, INT_MAX, 500);
    assert_true(splits >= 500 && splits <= 500 + MANCALA_SPLIT_BUCKETS);

    assert_true(mancala_run_plan(&run, (const int[]){4, 0}, 2, 4));
    assert_int_equal(run.laps, 2);
    assert_false(mancala_run_plan(&run, (const int[]){20, 0}, 2, 20));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_the_shortest_run_on_every_small_board),
        cmocka_unit_test(the_example_in_the_manual_takes_six_moves),
        cmocka_unit_test(every_run_on_a_larger_board_wins),
        cmocka_unit_test(its_work_is_bounded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
