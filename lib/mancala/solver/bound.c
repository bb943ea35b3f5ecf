#include "mancala/solver/bound.h"

#include <limits.h>

/* The fewest stones that one move can leave. It never falls as `stones` rises. */
static int fewest_left(int stones, int reach, int buckets)
{
    return stones - boardgames_min(reach, stones + buckets) / (buckets + 1);
}

int mancala_bound_by_rate(const mancala_table *table, mancala_outline outline)
{
    if (outline.stones <= table->max_stones)
        return table->levels[outline.stones].fewest;

    const int buckets = table->buckets;
    const int just_outside = table->max_stones + 1;
    const int best_entry =
        table->levels[fewest_left(just_outside, INT_MAX, buckets)].fewest_from_here;

    /* Entering later can pay, since buckets grow meanwhile and a larger score goes deeper. */
    int bound = INT_MAX;
    for (int moves = 1; moves + best_entry < bound; moves++) {
        outline.stones = fewest_left(outline.stones, outline.reach, buckets);
        if (outline.stones < just_outside) {
            bound = boardgames_min(bound, moves + table->levels[outline.stones].fewest_from_here);
            outline.stones = just_outside;
        }
        const int most_dropped = (outline.tallest + buckets) / (buckets + 1);
        outline.tallest = boardgames_min(outline.tallest + most_dropped, MANCALA_MAX_STONES);
        outline.reach = boardgames_min(outline.reach + most_dropped, outline.tallest + buckets);
    }
    return bound;
}
