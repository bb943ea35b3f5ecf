#include "mancala/solver/packed.h"

#include <string.h>

mancala_packing mancala_packing_for(int buckets, int stones)
{
    mancala_packing packing = {.buckets = buckets, .bits = 1};
    while (stones >> packing.bits)
        packing.bits++;
    packing.per_word = 64 / packing.bits;
    packing.words = (size_t)((buckets + packing.per_word - 1) / packing.per_word);
    /* Exact while holes * (buckets + 1) is below 2^40. */
    packing.lap_reciprocal = ((uint64_t)1 << 40) / ((uint64_t)buckets + 1) + 1;
    return packing;
}

size_t mancala_packing_table_bytes(const mancala_packing *packing)
{
    return ((size_t)packing->buckets + 1) * packing->words * sizeof(uint64_t);
}

static void add_stones(const mancala_packing *packing, uint64_t *board, int bucket, int stones)
{
    board[bucket / packing->per_word] += (uint64_t)stones
                                         << (bucket % packing->per_word * packing->bits);
}

void mancala_packing_tabulate(mancala_packing *packing, uint64_t *memory)
{
    packing->ones_below = memory;
    for (int i = 0; i < packing->buckets; i++, memory += packing->words) {
        memcpy(memory + packing->words, memory, packing->words * sizeof *memory);
        add_stones(packing, memory + packing->words, i, 1);
    }
}

void mancala_pack(const mancala_packing *packing, uint64_t *board, const int *stones)
{
    memset(board, 0, packing->words * sizeof *board);
    for (int i = 0; i < packing->buckets; i++)
        add_stones(packing, board, i, stones[i]);
}
