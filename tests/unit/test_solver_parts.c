/* The solver's fast paths, each against the plain rule. */
#include "plain_solver.h"
#include "support.h"

#include "mancala/solver/bound.h"
#include "mancala/solver/packed.h"
#include "mancala/sow.h"

static mancala_table *table_up_to(int buckets, int stones, int threads)
{
    mancala_table *table = calloc(1, sizeof *table);
    boardgames_job job;
    boardgames_job_start(&job, &(boardgames_options){.threads = threads});
    mancala_table_prepare(table, buckets, 0);
    while (table->max_stones < stones)
        assert_ok(mancala_table_grow(table, &job));
    return table;
}

static void free_table(mancala_table *table)
{
    mancala_table_release(table);
    free(table);
}

typedef struct board_walk {
    int buckets;
    int stones[MANCALA_TABLE_MAX_BUCKETS];
} board_walk;

/* Steps through every board with the same stones, starting from all in the first bucket. */
static bool next_board(board_walk *walk)
{
    for (int i = 0; i + 1 < walk->buckets; i++) {
        const int held = walk->stones[i];
        if (held > 0) {
            walk->stones[i] = 0;
            walk->stones[i + 1]++;
            walk->stones[0] = held - 1;
            return true;
        }
    }
    return false;
}

static int plain_moves(const board_walk *walk)
{
    mancala_game *game = NULL;
    assert_ok(mancala_new_from_board(&game, walk->stones, walk->buckets));
    const int moves = plain_fewest_moves(game);
    mancala_free(game);
    return moves;
}

static const int sizes[][2] = {{3, 60}, {4, 36}, {5, 22}, {6, 16}, {8, 11}, {11, 8}, {40, 3}};

TEST(every_board_in_the_table_has_its_fewest_moves)
{
    for (int i = 0; i < COUNT(sizes); i++) {
        mancala_table *table = table_up_to(sizes[i][0], sizes[i][1], 1);
        for (int stones = 0; stones <= table->max_stones; stones++) {
            board_walk walk = {table->buckets, {stones}};
            int fewest = UINT8_MAX;
            int most = 0;
            do {
                const int moves = plain_moves(&walk);
                assert_int_equal(mancala_table_moves(table, walk.stones), moves);
                fewest = moves < fewest ? moves : fewest;
                most = moves > most ? moves : most;
            } while (next_board(&walk));
            assert_int_equal(table->levels[stones].fewest, fewest);
            assert_int_equal(table->levels[stones].most, most);
        }
        free_table(table);
    }
}

TEST(no_bound_is_above_the_truth)
{
    for (int i = 0; i < COUNT(sizes); i++) {
        const int stones = sizes[i][1];
        for (int known = 0; known < stones; known += 1 + stones / 5) {
            mancala_table *table = table_up_to(sizes[i][0], known, 1);
            board_walk walk = {table->buckets, {stones}};
            do {
                const int moves = plain_moves(&walk);
                assert_true(mancala_bound_by_rate(
                                table, mancala_outline_of(walk.stones, walk.buckets)) <= moves);
                assert_true(mancala_bound_by_distance(walk.stones, walk.buckets) <= moves);
            } while (next_board(&walk));
            free_table(table);
        }
    }
}

TEST(threads_fill_the_same_table)
{
    static const int shared_sizes[][2] = {{5, 48}, {8, 18}, {12, 11}};
    for (int i = 0; i < COUNT(shared_sizes); i++) {
        const int stones = shared_sizes[i][1];
        mancala_table *alone = table_up_to(shared_sizes[i][0], stones, 1);
        mancala_table *shared = table_up_to(shared_sizes[i][0], stones, 4);
        board_walk walk = {alone->buckets, {stones}};
        do
            assert_int_equal(mancala_table_moves(shared, walk.stones),
                             mancala_table_moves(alone, walk.stones));
        while (next_board(&walk));
        assert_int_equal(shared->levels[stones].fewest, alone->levels[stones].fewest);
        free_table(alone);
        free_table(shared);
    }
}

TEST(a_table_keeps_what_fits)
{
    mancala_table *table = table_up_to(6, 12, 1);
    mancala_table_prepare(table, 6, table->bytes);
    assert_int_equal(table->max_stones, 12);
    mancala_table_prepare(table, 6, table->bytes - 1);
    assert_int_equal(table->max_stones, 11);
    mancala_table_prepare(table, 7, SIZE_MAX);
    assert_int_equal(table->max_stones, 0);
    assert_int_equal(table->bytes, 0);
    free_table(table);
}

TEST(packed_sowing_equals_plain_sowing)
{
    boardgames_rng *rng = seeded(5);
    for (int trial = 0; trial < 300; trial++) {
        const int buckets = 1 + random_below(rng, trial % 10 ? 20 : MANCALA_MAX_BUCKETS);
        const int total = trial % 7 ? 1 + random_below(rng, 300) : MANCALA_MAX_STONES;
        mancala_packing packing = mancala_packing_for(buckets, total);
        mancala_packing_tabulate(&packing, calloc(1, mancala_packing_table_bytes(&packing)));

        int stones[MANCALA_MAX_BUCKETS] = {0};
        int unpacked[MANCALA_MAX_BUCKETS];
        uint64_t packed[MANCALA_MAX_BUCKETS];
        int from = random_below(rng, buckets);
        stones[from] = total;
        mancala_pack(&packing, packed, stones);
        for (int move = 0; move < 20; move++, from = random_below(rng, buckets)) {
            mancala_packed_sow(&packing, packed, packed, from, stones[from]);
            mancala_sow(stones, buckets, from);
            mancala_unpack(&packing, unpacked, packed);
            assert_memory_equal(unpacked, stones, (size_t)buckets * sizeof *stones);
        }
        free(packing.ones_below);
    }
    boardgames_rng_free(rng);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_board_in_the_table_has_its_fewest_moves),
        cmocka_unit_test(no_bound_is_above_the_truth),
        cmocka_unit_test(threads_fill_the_same_table),
        cmocka_unit_test(a_table_keeps_what_fits),
        cmocka_unit_test(packed_sowing_equals_plain_sowing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
