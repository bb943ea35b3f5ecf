/* Boards packed into 64-bit words, with a field of equal width for each bucket. */
#ifndef BOARDGAMES_MANCALA_SOLVER_PACKING_H
#define BOARDGAMES_MANCALA_SOLVER_PACKING_H

#include "core/min_max.h"
#include "mancala/solver/credit.h"
#include "mancala/solver/position.h"

/* The most words of a board. */
enum { MANCALA_MAX_WORDS = MANCALA_MAX_BUCKETS / 3 + 1 };
_Static_assert(MANCALA_MAX_STONES < 1 << 64 / 3, "three buckets must fit in a word");

/* The way through a game. Each value is the sign of the change that a move makes. */
typedef enum mancala_direction { MANCALA_FORWARD = 1, MANCALA_BACKWARD = -1 } mancala_direction;

typedef struct mancala_packing {
    int buckets;
    int bits; /* of a field */
    int per_word;
    size_t words;
    uint64_t ones[]; /* for each i up to `buckets`: a stone in every bucket before i */
} mancala_packing;

size_t mancala_packing_bytes(int buckets, int stones);
/* One block, for boardgames_free(); NULL if memory ran out. */
mancala_packing *mancala_packing_new(int buckets, int stones);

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

/* Makes a move or takes it back. No field overflows, so a whole word changes by one sum. */
static inline void mancala_packed_move(const mancala_packing *packing, const uint64_t *packed,
                                       const mancala_neighbour *move, mancala_direction direction,
                                       uint64_t *restrict out)
{
    const size_t words = packing->words;
    const unsigned holes = (unsigned)(move->bucket + 1 + move->lifted);
    const unsigned lap = (unsigned)packing->buckets + 1;
    const uint64_t *all = packing->ones + (size_t)packing->buckets * words;
    const uint64_t *end = packing->ones + holes % lap * words;
    const uint64_t *from = packing->ones + (size_t)move->bucket * words;
    const uint64_t *next = from + words;
    for (size_t i = 0; i < words; i++) {
        const uint64_t sown = holes / lap * all[i] + end[i] - next[i];
        const uint64_t lifted = (uint64_t)move->lifted * (next[i] - from[i]);
        out[i] = packed[i] + (uint64_t)direction * (sown - lifted);
    }
}

#endif
