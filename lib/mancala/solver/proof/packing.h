/* Boards packed into 64-bit words, with a field of equal width for each bucket. */
#ifndef BOARDGAMES_MANCALA_SOLVER_PACKING_H
#define BOARDGAMES_MANCALA_SOLVER_PACKING_H

#include "core/min_max.h"
#include "mancala/solver/credit.h"
#include "mancala/solver/problem.h"

/* The most words of a board. */
enum { MANCALA_MAX_WORDS = MANCALA_MAX_BUCKETS / 3 + 1 };
_Static_assert(MANCALA_MAX_STONES < 1 << 64 / 3, "three buckets must fit in a word");

typedef struct mancala_packing {
    int buckets;
    int bits; /* of a field */
    int per_word;
    size_t words;
    uint64_t ones[]; /* for each i up to `buckets`: a stone in every bucket before i */
} mancala_packing;

size_t mancala_packing_bytes(const mancala_problem *problem);
/* One block, for free(); NULL if memory ran out. */
mancala_packing *mancala_packing_new(const mancala_problem *problem);

void mancala_pack(const mancala_packing *packing, const int *board, uint64_t *out);

static inline void mancala_unpack(const mancala_packing *packing, const uint64_t *packed, int *out)
{
    const int bits = packing->bits;
    const int buckets = packing->buckets;
    const uint64_t mask = ((uint64_t)1 << bits) - 1;
    for (int i = 0; i < buckets; packed++) {
        const int end = boardgames_min(buckets, i + packing->per_word);
        for (uint64_t word = *packed; i < end; i++, word >>= bits)
            out[i] = (int)(word & mask);
    }
}

/* Makes a move (sign 1) or takes it back (sign -1). No field overflows, so each word is a sum. */
static inline void mancala_packed_move(const mancala_packing *packing, const uint64_t *packed,
                                       const mancala_neighbour *move, int sign,
                                       uint64_t *restrict out)
{
    const size_t words = packing->words;
    const unsigned holes = (unsigned)(move->bucket + 1 + move->lifted);
    const unsigned lap = (unsigned)packing->buckets + 1;
    const uint64_t *all = packing->ones + (size_t)packing->buckets * words;
    const uint64_t *end = packing->ones + holes % lap * words;
    const uint64_t *from = packing->ones + (size_t)move->bucket * words;
    const uint64_t *next = from + words;
    for (size_t i = 0; i < words; i++)
        out[i] = packed[i] + (uint64_t)sign * (holes / lap * all[i] + end[i] - next[i] -
                                               (uint64_t)move->lifted * (next[i] - from[i]));
}

#endif
