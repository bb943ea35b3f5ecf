#include "mancala/solver/position.h"

#include "core/min_max.h"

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
    if (position->board[bucket] == 0) /* the move changes nothing */
        return (mancala_cost){.finding = MANCALA_EXACT, .least = 1};
    if (mancala_gap(position) == 0 && bucket == position->best->moves[0])
        return (mancala_cost){.finding = MANCALA_EXACT, .least = 0};
    return position->costs[bucket];
}

static void reopen(mancala_finding *finding)
{
    if (*finding == MANCALA_NO_ROOM)
        *finding = MANCALA_OPEN;
}

void mancala_position_reopen(mancala_position *position)
{
    position->best->is_exhausted = false;
    reopen(&position->difficulty.finding);
    for (int i = 0; i < position->buckets; i++)
        reopen(&position->costs[i].finding);
}
