#include "mancala/solver/proof/packing.h"

#include "core/allocator.h"

#include <string.h>

static int field_bits(int stones)
{
    int bits = 1;
    while (stones >> bits > 0)
        bits++;
    return bits;
}

static size_t word_count(int buckets, int stones)
{
    return (size_t)((buckets - 1) / (64 / field_bits(stones))) + 1;
}

size_t mancala_packing_bytes(int buckets, int stones)
{
    return sizeof(mancala_packing) +
           ((size_t)buckets + 1) * word_count(buckets, stones) * sizeof(uint64_t);
}

mancala_packing *mancala_packing_new(int buckets, int stones)
{
    mancala_packing *packing = boardgames_calloc(1, mancala_packing_bytes(buckets, stones));
    if (!packing)
        return NULL;
    const int per_word = 64 / field_bits(stones);
    const size_t words = word_count(buckets, stones);
    *packing = (mancala_packing){buckets, field_bits(stones), per_word, words};
    uint64_t *row = packing->ones;
    for (int i = 0; i < buckets; i++, row += words) {
        memcpy(row + words, row, words * sizeof *row);
        row[words + (size_t)(i / per_word)] += (uint64_t)1 << i % per_word * packing->bits;
    }
    return packing;
}

void mancala_pack(const mancala_packing *packing, const int *board, uint64_t *out)
{
    const int per_word = packing->per_word;
    memset(out, 0, packing->words * sizeof *out);
    for (int i = 0; i < packing->buckets; i++)
        out[i / per_word] += (uint64_t)board[i] << i % per_word * packing->bits;
}
