#include "mancala/sow.h"

static void add_to_range(int *stones, int first, int end, int amount)
{
    for (int i = first; i < end; i++)
        stones[i] += amount;
}

/* Drops (sign 1) or gathers (sign -1) stones. Whole laps go at once, so many cost no more. */
static void spread(int *stones, int buckets, int from, int lifted, int sign)
{
    const int lap = buckets + 1;
    if (lifted >= lap) {
        add_to_range(stones, 0, buckets, sign * (lifted / lap));
        lifted %= lap;
    }
    const int end = from + 1 + lifted;
    add_to_range(stones, from + 1, end < buckets ? end : buckets, sign);
    add_to_range(stones, 0, end - lap, sign);
}

int mancala_sow(int *stones, int buckets, int from)
{
    const int lifted = stones[from];
    stones[from] = 0;
    spread(stones, buckets, from, lifted, 1);
    return mancala_sow_score(buckets, from, lifted);
}

int mancala_unsow(int *stones, int buckets, int from, int lifted)
{
    spread(stones, buckets, from, lifted, -1);
    stones[from] = lifted;
    return mancala_sow_score(buckets, from, lifted);
}
