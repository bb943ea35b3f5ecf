/* Lower bounds on the moves that a board needs. */
#ifndef BOARDGAMES_MANCALA_SOLVER_BOUND_H
#define BOARDGAMES_MANCALA_SOLVER_BOUND_H

#include <boardgames/mancala.h>

#include "mancala/solver/table.h"

/* What limits how fast a board can score. Overstating `reach` or `tallest` is safe, and so
 * is understating `stones` while they stay above the table. */
typedef struct mancala_outline {
    int stones;
    int reach;   /* the most, over the buckets, of index + 1 + stones */
    int tallest; /* the most stones in a bucket */
} mancala_outline;

static inline mancala_outline mancala_outline_of(const int *stones, int buckets)
{
    mancala_outline outline = {0};
    for (int i = 0; i < buckets; i++) {
        outline.stones += stones[i];
        outline.reach = boardgames_max(outline.reach, i + 1 + stones[i]);
        outline.tallest = boardgames_max(outline.tallest, stones[i]);
    }
    return outline;
}

/* The moves to reach the table at the best rate possible, plus the best of the level reached. */
int mancala_bound_by_rate(const mancala_table *table, mancala_outline outline);

/* A move always drops a stone in the next hole, so every bucket from the leftmost on is played. */
static inline int mancala_bound_by_distance(const int *stones, int buckets)
{
    int leftmost = 0;
    while (leftmost < buckets && stones[leftmost] == 0)
        leftmost++;
    return buckets - leftmost;
}

/* Remembers recent results of mancala_bound_by_rate(). Zero it whenever the table grows. */
enum { MANCALA_BOUND_CACHE_BITS = 11, MANCALA_BOUND_HORIZON = 256 };
typedef struct mancala_bound_cache {
    uint64_t keys[1 << MANCALA_BOUND_CACHE_BITS];
    int bounds[1 << MANCALA_BOUND_CACHE_BITS];
} mancala_bound_cache;

static inline int mancala_bound_cached(mancala_bound_cache *cache, const mancala_table *table,
                                       mancala_outline outline)
{
    /* Far from the table the bound prunes nothing, so all such boards share one entry. */
    if (outline.stones > table->max_stones + MANCALA_BOUND_HORIZON)
        outline = (mancala_outline){table->max_stones + MANCALA_BOUND_HORIZON, MANCALA_MAX_STONES,
                                    MANCALA_MAX_STONES};
    const uint64_t base = 1 << 21; /* above any of the three */
    const uint64_t key = ((uint64_t)outline.stones * base + (uint64_t)outline.reach) * base +
                         (uint64_t)outline.tallest;
    const uint64_t slot = key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - MANCALA_BOUND_CACHE_BITS);
    if (cache->keys[slot] != key) {
        cache->keys[slot] = key;
        cache->bounds[slot] = mancala_bound_by_rate(table, outline);
    }
    return cache->bounds[slot];
}

#endif
