#include "mancala/solver/position.h"

#include "core/min_max.h"
#include "mancala/sow.h"

#include <string.h>

uint16_t *mancala_offer_line(mancala_position *position, int length)
{
    if (length >= position->best->length)
        return NULL;
    position->best->length = length;
    return position->best->moves;
}

void mancala_offer_bound(mancala_position *position, int moves)
{
    mancala_solution *best = position->best;
    best->lower_bound = boardgames_max(best->lower_bound, boardgames_min(moves, best->length));
}

mancala_cost mancala_cost_of(const mancala_position *position, int bucket)
{
    const mancala_solution *best = position->best;
    mancala_cost cost = position->costs[bucket];
    cost.least = boardgames_max(cost.least, best->lower_bound);
    if (bucket == best->moves[0])
        cost.most = best->length;
    return cost;
}

int mancala_board_after(const mancala_position *position, int bucket, int *board)
{
    memcpy(board, position->board, (size_t)position->buckets * sizeof *board);
    return position->stones - mancala_sow(board, position->buckets, bucket);
}

void mancala_learn_cost(mancala_position *position, int bucket, const mancala_solution *after)
{
    mancala_cost *cost = &position->costs[bucket];
    *cost = mancala_cost_of(position, bucket);
    cost->least = boardgames_max(cost->least, 1 + after->lower_bound);
    if (cost->most == 0 || cost->most > 1 + after->length)
        cost->most = 1 + after->length;
    cost->is_exhausted = after->is_exhausted;

    uint16_t *line = mancala_offer_line(position, 1 + after->length);
    if (line) {
        line[0] = (uint16_t)bucket;
        memcpy(line + 1, after->moves, (size_t)after->length * sizeof *line);
    }
}

void mancala_position_reopen(mancala_position *position)
{
    position->best->is_exhausted = false;
    if (position->difficulty.finding == MANCALA_NO_ROOM)
        position->difficulty.finding = MANCALA_OPEN;
    for (int i = 0; i < position->buckets; i++)
        position->costs[i].is_exhausted = false;
}
