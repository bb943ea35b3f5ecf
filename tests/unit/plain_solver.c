#include "plain_solver.h"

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

int plain_fewest_moves(mancala_game *game)
{
    static uint64_t keys[1 << MEMO_BITS];
    static uint8_t known[1 << MEMO_BITS];
    if (mancala_is_over(game))
        return 0;
    const uint64_t key = key_of(game);
    const uint64_t slot = key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - MEMO_BITS);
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
