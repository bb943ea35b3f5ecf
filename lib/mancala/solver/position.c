#include "mancala/solver/position.h"

#include "core/min_max.h"
#include "mancala/sow.h"

#include <string.h>

uint16_t *mancala_offer_line(mancala_position *position, int length)
{
    mancala_solution *best = position->best;
    if (length >= best->length)
        return NULL;
    position->costs[best->moves[0]].most = best->length; /* the new line may start otherwise */
    best->length = length;
    return best->moves;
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

void mancala_learn_cost(mancala_position *position, int bucket, const mancala_solution *known,
                        int played)
{
    const int length = 1 + known->length - played;
    mancala_cost *cost = &position->costs[bucket];
    cost->least = boardgames_max(cost->least, 1 + known->lower_bound - played);
    cost->is_exhausted |= played == 0 && known->is_exhausted;

    uint16_t *line = mancala_offer_line(position, length);
    if (line) {
        memmove(line + 1, known->moves + played, (size_t)(length - 1) * sizeof *line);
        line[0] = (uint16_t)bucket;
    }
    if (cost->most == 0 || cost->most > length)
        cost->most = length;
}

void mancala_position_reopen(mancala_position *position)
{
    position->best->is_exhausted = false;
    if (position->difficulty.finding == MANCALA_NO_ROOM)
        position->difficulty.finding = MANCALA_OPEN;
    for (int i = 0; i < position->buckets; i++)
        position->costs[i].is_exhausted = false;
}
