/* Boards packed into 64-bit words, on which a move is a few additions per word. */
#ifndef BOARDGAMES_MANCALA_SOLVER_PACKED_H
#define BOARDGAMES_MANCALA_SOLVER_PACKED_H

#include <stddef.h>
#include <stdint.h>

typedef struct mancala_packing {
    int buckets;
    int bits; /* per bucket */
    int per_word;
    size_t words; /* per board */
    uint64_t lap_reciprocal;
    /* For i from 0 to `buckets`, the board with one stone in each bucket below i. */
    uint64_t *ones_below;
} mancala_packing;

/* Enough for any board of these stones. ones_below is left for mancala_packing_tabulate(). */
mancala_packing mancala_packing_for(int buckets, int stones);
size_t mancala_packing_table_bytes(const mancala_packing *packing);
/* Takes zeroed memory of that size. */
void mancala_packing_tabulate(mancala_packing *packing, uint64_t *memory);

void mancala_pack(const mancala_packing *packing, uint64_t *board, const int *stones);

static inline void mancala_unpack(const mancala_packing *packing, int *stones,
                                  const uint64_t *board)
{
    const int bits = packing->bits;
    const uint64_t mask = ((uint64_t)1 << bits) - 1;
    const int buckets = packing->buckets;
    const int per_word = packing->per_word;
    uint64_t word = 0;
    for (int i = 0, left_in_word = 0; i < buckets; i++, left_in_word--, word >>= bits) {
        if (left_in_word == 0) {
            word = *board++;
            left_in_word = per_word;
        }
        stones[i] = (int)(word & mask);
    }
}

/* Divides by the holes on the board, buckets + 1, without a division. */
static inline int mancala_packed_laps(const mancala_packing *packing, int holes)
{
    return (int)((uint64_t)holes * packing->lap_reciprocal >> 40);
}

/* Sowing is the same as dropping a stone in every hole before the end, less those up to `from`. */
static inline void mancala_packed_sow(const mancala_packing *packing, uint64_t *after,
                                      const uint64_t *before, int from, int lifted)
{
    const size_t words = packing->words;
    const int holes = from + 1 + lifted;
    const int laps = mancala_packed_laps(packing, holes);
    const uint64_t *all = packing->ones_below + (size_t)packing->buckets * words;
    const uint64_t *last_lap =
        packing->ones_below + (size_t)(holes - laps * (packing->buckets + 1)) * words;
    const uint64_t *below = packing->ones_below + (size_t)from * words;
    const uint64_t *through = below + words;
    for (size_t i = 0; i < words; i++)
        after[i] = before[i] + (uint64_t)laps * all[i] + last_lap[i] - through[i] -
                   (uint64_t)lifted * (through[i] - below[i]);
}

#endif
