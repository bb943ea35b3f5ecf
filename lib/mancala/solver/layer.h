/* The boards that the search has reached after the same number of moves. */
#ifndef BOARDGAMES_MANCALA_SOLVER_LAYER_H
#define BOARDGAMES_MANCALA_SOLVER_LAYER_H

#include <boardgames/mancala.h>

/*
 * A node is a head word and then a packed board. From the top, the head holds the node's rank (the
 * lower the more promising), a tie-breaker, and its origin: parent's index * buckets + the move.
 */
enum { MANCALA_RANK_BITS = 21, MANCALA_TIE_BITS = 9, MANCALA_ORIGIN_BITS = 34 };

/* A row of nodes with one to spare, at `count`, in which the next board is built. */
typedef struct mancala_nodes {
    uint64_t *words;
    size_t board_words;
    size_t count;
    size_t capacity;
    uint64_t cutoff; /* a head from here up is dropped; UINT64_MAX until one has been */
} mancala_nodes;

typedef struct mancala_layer {
    struct mancala_layer *previous;
    int depth;
    mancala_nodes nodes;
    uint64_t storage[];
} mancala_layer;

/* Spots most repeated boards. A slot is only a hint, so it may hold any stale index. */
typedef struct mancala_filter_slot {
    uint32_t hash; /* spares most visits to the node */
    uint32_t index;
} mancala_filter_slot;

typedef struct mancala_repeat_filter {
    mancala_filter_slot *slots;
    size_t mask;
} mancala_repeat_filter;

static inline size_t mancala_node_bytes(size_t board_words)
{
    return (1 + board_words) * sizeof(uint64_t);
}

static inline uint64_t *mancala_node_at(const mancala_nodes *nodes, size_t index)
{
    return nodes->words + index * (1 + nodes->board_words);
}

static inline uint64_t mancala_node_origin(const uint64_t *node)
{
    return node[0] & (((uint64_t)1 << MANCALA_ORIGIN_BITS) - 1);
}

/* Few stones count most. Counting the distance too keeps a beam from stranding some on the left. */
static inline uint64_t mancala_node_rank(int stones, int distance)
{
    _Static_assert(2 * MANCALA_MAX_STONES + MANCALA_MAX_BUCKETS < 1 << MANCALA_RANK_BITS,
                   "a rank must fit in a head");
    return (uint64_t)(2 * stones + distance) << (MANCALA_TIE_BITS + MANCALA_ORIGIN_BITS);
}

/* Drops the worse half or so of the nodes, and lowers the cutoff to match. */
void mancala_nodes_cull(mancala_nodes *nodes);

/* Keeps the board in the spare node, unless it is a repeat or ranks too low. */
static inline void mancala_nodes_keep(mancala_nodes *nodes, mancala_repeat_filter filter,
                                      uint64_t rank, uint64_t origin)
{
    const size_t words = nodes->board_words;
    uint64_t *node = mancala_node_at(nodes, nodes->count);
    uint64_t hash = 0;
    for (size_t i = 1; i <= words; i++) {
        hash = (hash ^ node[i]) * UINT64_C(0x9E3779B97F4A7C15);
        hash ^= hash >> 32;
    }
    /* The hash breaks ties, so that a narrow beam keeps a fair mix of equals. */
    node[0] = rank | hash >> (64 - MANCALA_TIE_BITS) << MANCALA_ORIGIN_BITS | origin;
    if (node[0] >= nodes->cutoff)
        return;

    mancala_filter_slot *slot = &filter.slots[hash & filter.mask];
    if (slot->hash == hash >> 32 && slot->index < nodes->count) {
        const uint64_t *other = mancala_node_at(nodes, slot->index);
        uint64_t difference = 0;
        for (size_t i = 1; i <= words; i++)
            difference |= other[i] ^ node[i];
        if (difference == 0)
            return;
    }
    *slot = (mancala_filter_slot){(uint32_t)(hash >> 32), (uint32_t)nodes->count};
    if (++nodes->count > nodes->capacity)
        mancala_nodes_cull(nodes);
}

/* One of `parts` equal shares of an empty row, for one thread to fill. */
mancala_nodes mancala_nodes_part(const mancala_nodes *whole, size_t index, size_t parts);
/* Moves a filled part to the end of the whole. Parts must come in order. */
void mancala_nodes_join(mancala_nodes *whole, const mancala_nodes *part);

size_t mancala_layer_bytes(size_t board_words, size_t capacity);
/* Puts an empty layer after *last, which may be NULL. False if memory ran out. */
bool mancala_layer_push(mancala_layer **last, size_t board_words, size_t capacity);
/* Gives back the layer's unused room. False if memory ran out. */
bool mancala_layer_shrink(mancala_layer **last);
void mancala_layer_free_all(mancala_layer *last);

#endif
