#include "plain_solver.h"

#include "support.h"

#include <limits.h>

enum { MEMO_BITS = 22 };

/* A one for each stone and a zero between buckets, after a leading one. */
static uint64_t key_of(const mancala_game *game)
{
    uint64_t key = 1;
    for (int i = 0; i < mancala_bucket_count(game); i++)
        key = ((key + 1) << mancala_stones(game, i)) * 2 - 2;
    return key;
}

static uint64_t slot_of(uint64_t key)
{
    return key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - MEMO_BITS);
}

int plain_fewest_moves(mancala_game *game)
{
    static uint64_t keys[1 << MEMO_BITS];
    static uint8_t known[1 << MEMO_BITS];
    if (mancala_is_over(game))
        return 0;
    const uint64_t key = key_of(game);
    const uint64_t slot = slot_of(key);
    if (keys[slot] == key)
        return known[slot];

    int fewest = INT_MAX;
    for (int bucket = 0; bucket < mancala_bucket_count(game); bucket++) {
        if (mancala_stones(game, bucket) == 0)
            continue;
        mancala_move(game, bucket);
        const int moves = 1 + plain_fewest_moves(game);
        fewest = moves < fewest ? moves : fewest;
        mancala_undo(game);
    }
    keys[slot] = key;
    known[slot] = (uint8_t)fewest;
    return fewest;
}

int plain_move_cost(mancala_game *game, int bucket)
{
    const int fewest = plain_fewest_moves(game);
    assert_ok(mancala_move(game, bucket));
    const int after = plain_fewest_moves(game);
    assert_ok(mancala_undo(game));
    return 1 + after - fewest;
}

double plain_difficulty(mancala_game *game)
{
    static uint64_t keys[1 << MEMO_BITS];
    static double known[1 << MEMO_BITS];
    const uint64_t key = key_of(game);
    const uint64_t slot = slot_of(key);
    if (mancala_is_over(game) || keys[slot] == key)
        return mancala_is_over(game) ? 0 : known[slot];

    double chances = 0;
    int choices = 0;
    for (int bucket = 0; bucket < mancala_bucket_count(game); bucket++) {
        choices += mancala_stones(game, bucket) > 0;
        if (plain_move_cost(game, bucket) == 0) {
            mancala_move(game, bucket);
            chances += exp2(-plain_difficulty(game));
            mancala_undo(game);
        }
    }
    keys[slot] = key;
    known[slot] = -log2(chances / choices);
    return known[slot];
}

mancala_game *random_board(boardgames_rng *rng, bool is_lopsided)
{
    static const int most_stones[] = {60, 60, 55, 40, 28, 20, 16, 14, 12, 10, 9, 8};
    int board[COUNT(most_stones)] = {0};
    const int buckets = 1 + random_below(rng, COUNT(board));
    const int favourite = random_below(rng, buckets);
    for (int stones = random_below(rng, most_stones[buckets - 1] + 1); stones > 0; stones--)
        board[is_lopsided && random_below(rng, 5) > 0 ? favourite : random_below(rng, buckets)]++;
    mancala_game *game = NULL;
    assert_ok(mancala_new_from_board(&game, board, buckets));
    return game;
}

mancala_solver *new_solver(void)
{
    mancala_solver *solver = NULL;
    assert_ok(mancala_solver_new(&solver));
    return solver;
}

bounds best_known(mancala_solver *solver, const mancala_game *game)
{
    mancala_solution *line = NULL;
    assert_ok(mancala_solver_best_known(&line, solver, game));
    assert_wins(game, line);
    const bounds found = {mancala_solution_lower_bound(line), mancala_solution_length(line)};
    mancala_solution_free(line);
    return found;
}
