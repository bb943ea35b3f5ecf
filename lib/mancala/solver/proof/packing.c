#include "mancala/solver/proof/packing.h"

#include <stdlib.h>
#include <string.h>

static int field_bits(const mancala_problem *problem)
{
    int bits = 1;
    while (problem->stones >> bits > 0)
        bits++;
    return bits;
}

static size_t word_count(const mancala_problem *problem)
{
    return (size_t)((problem->buckets - 1) / (64 / field_bits(problem))) + 1;
}

size_t mancala_packing_bytes(const mancala_problem *problem)
{
    return sizeof(mancala_packing) +
           ((size_t)problem->buckets + 1) * word_count(problem) * sizeof(uint64_t);
}

mancala_packing *mancala_packing_new(const mancala_problem *problem)
{
    mancala_packing *packing = calloc(1, mancala_packing_bytes(problem));
    if (!packing)
        return NULL;
    const int per_word = 64 / field_bits(problem);
    const size_t words = word_count(problem);
    *packing = (mancala_packing){problem->buckets, field_bits(problem), per_word, words};
    uint64_t *row = packing->ones;
    for (int i = 0; i < problem->buckets; i++, row += words) {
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
