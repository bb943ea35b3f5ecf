#include "mancala/solver/expand.h"

static void try_ending(mancala_expander *expander, const mancala_layer *layer, uint64_t origin,
                       const int *stones)
{
    const int length =
        (layer ? layer->depth + 1 : 0) + mancala_table_moves(expander->table, stones);
    if (length < expander->best.length)
        expander->best = (mancala_ending){length, layer, origin};
}

/* A move's outline and distance follow from its parent's, so most boards are never built. */
static void try_moves(mancala_expander *expander, const mancala_layer *layer, size_t index,
                      const int *stones, mancala_outline outline, int distance)
{
    const mancala_packing *packing = &expander->packing;
    const mancala_table *table = expander->table;
    const uint64_t *board = mancala_node_at(&layer->nodes, index) + 1;
    const int buckets = packing->buckets;
    const int leftmost = buckets - distance;

    for (int from = leftmost; from < buckets; from++) {
        const int lifted = stones[from];
        if (lifted == 0)
            continue;
        const int most_dropped = mancala_packed_laps(packing, lifted + buckets);
        const mancala_outline after = {
            .stones = outline.stones - mancala_packed_laps(packing, from + 1 + lifted),
            .reach = outline.reach + most_dropped,
            .tallest = outline.tallest + most_dropped,
        };
        const int distance_after =
            from + lifted > buckets ? buckets : distance - (from == leftmost);
        const int shortest =
            layer->depth + 1 +
            boardgames_max(mancala_bound_cached(&expander->bounds, table, after), distance_after);
        if (shortest >= expander->best.length)
            continue;

        const uint64_t origin = (uint64_t)index * (uint64_t)buckets + (uint64_t)from;
        uint64_t *child = mancala_node_at(&expander->children, expander->children.count) + 1;
        if (after.stones <= table->max_stones) {
            int ending[MANCALA_MAX_BUCKETS];
            mancala_packed_sow(packing, child, board, from, lifted);
            mancala_unpack(packing, ending, child);
            try_ending(expander, layer, origin, ending);
            continue;
        }
        expander->offered++;
        expander->shortest = boardgames_min(expander->shortest, shortest);
        const uint64_t rank = mancala_node_rank(after.stones, distance_after);
        if (rank < expander->children.cutoff) {
            mancala_packed_sow(packing, child, board, from, lifted);
            mancala_nodes_keep(&expander->children, expander->filter, rank, origin);
        }
    }
}

void mancala_expand(mancala_expander *expander, const mancala_layer *layer, size_t first,
                    size_t end)
{
    const int buckets = expander->packing.buckets;
    int stones[MANCALA_MAX_BUCKETS];

    for (size_t index = first; index < end; index++) {
        const uint64_t *node = mancala_node_at(&layer->nodes, index);
        mancala_unpack(&expander->packing, stones, node + 1);
        const mancala_outline outline = mancala_outline_of(stones, buckets);
        if (layer->depth + mancala_bound_cached(&expander->bounds, expander->table, outline) >=
            expander->best.length)
            continue;
        if (outline.stones <= expander->table->max_stones) /* the table has grown since */
            try_ending(expander, layer->previous, mancala_node_origin(node), stones);
        else
            try_moves(expander, layer, index, stones, outline,
                      mancala_bound_by_distance(stones, buckets));
    }
}
