#include "mancala/solver/layer.h"

#include "core/large_block.h"

#include <stdlib.h>
#include <string.h>

void mancala_nodes_cull(mancala_nodes *nodes)
{
    if (nodes->count == 0)
        return;
    /* Cutting at the mean is near enough to the median, and always drops the worst node. */
    uint64_t sum = 0;
    for (size_t i = 0; i < nodes->count; i++)
        sum += *mancala_node_at(nodes, i) >> MANCALA_ORIGIN_BITS;
    nodes->cutoff = (sum + nodes->count - 1) / nodes->count << MANCALA_ORIGIN_BITS;

    size_t kept = 0;
    for (size_t i = 0; i < nodes->count; i++) {
        const uint64_t *node = mancala_node_at(nodes, i);
        if (*node < nodes->cutoff)
            memmove(mancala_node_at(nodes, kept++), node, mancala_node_bytes(nodes->board_words));
    }
    nodes->count = kept;
}

mancala_nodes mancala_nodes_part(const mancala_nodes *whole, size_t index, size_t parts)
{
    const size_t share = (whole->capacity + 1) / parts;
    mancala_nodes part = *whole;
    part.words = mancala_node_at(whole, index * share);
    part.capacity = share - 1;
    return part;
}

void mancala_nodes_join(mancala_nodes *whole, const mancala_nodes *part)
{
    uint64_t *end = mancala_node_at(whole, whole->count);
    if (end != part->words)
        memmove(end, part->words, part->count * mancala_node_bytes(part->board_words));
    whole->count += part->count;
    whole->cutoff = part->cutoff < whole->cutoff ? part->cutoff : whole->cutoff;
}

size_t mancala_layer_bytes(size_t board_words, size_t capacity)
{
    return sizeof(mancala_layer) + (capacity + 1) * mancala_node_bytes(board_words);
}

bool mancala_layer_push(mancala_layer **last, size_t board_words, size_t capacity)
{
    mancala_layer *layer = boardgames_allocate_large(mancala_layer_bytes(board_words, capacity));
    if (!layer)
        return false;
    layer->previous = *last;
    layer->depth = *last ? (*last)->depth + 1 : 0;
    layer->nodes = (mancala_nodes){layer->storage, board_words, 0, capacity, UINT64_MAX};
    *last = layer;
    return true;
}

bool mancala_layer_shrink(mancala_layer **last)
{
    const mancala_nodes nodes = (*last)->nodes;
    mancala_layer *layer = realloc(*last, mancala_layer_bytes(nodes.board_words, nodes.count));
    if (!layer)
        return false;
    layer->nodes.words = layer->storage;
    layer->nodes.capacity = nodes.count;
    *last = layer;
    return true;
}

void mancala_layer_free_all(mancala_layer *last)
{
    while (last) {
        mancala_layer *previous = last->previous;
        free(last);
        last = previous;
    }
}
