#include "mancala/solver/memo.h"

#include "core/carver.h"
#include "mancala/solver/first_line/first_line.h"
#include "mancala/sow.h"

#include <stdlib.h>
#include <string.h>

static bool has_board(const mancala_position *position, const int *board, int buckets)
{
    return position->buckets == buckets &&
           memcmp(position->board, board, (size_t)buckets * sizeof *board) == 0;
}

/* If the position lies along the other's line, it takes the rest of that line and its bound. */
static void learn(mancala_position *position, const mancala_position *other)
{
    if (other->buckets != position->buckets)
        return;
    const mancala_solution *best = other->best;
    int board[MANCALA_MAX_BUCKETS];
    memcpy(board, other->board, (size_t)other->buckets * sizeof *board);
    int played = 0;
    int extra = other->stones - position->stones;
    while (extra > 0 || (extra == 0 && !has_board(position, board, other->buckets))) {
        extra -= mancala_sow(board, other->buckets, best->moves[played]);
        played++;
    }
    if (extra < 0)
        return;

    uint16_t *line = mancala_offer_line(position, best->length - played);
    if (line)
        memcpy(line, best->moves + played, (size_t)(best->length - played) * sizeof *line);
    mancala_offer_bound(position, best->lower_bound - played);
}

static mancala_memo *new_entry(const int *board, int buckets)
{
    int stones = 0;
    for (int i = 0; i < buckets; i++)
        stones += board[i];
    const size_t bytes =
        sizeof(mancala_memo) + (size_t)buckets * (sizeof(mancala_cost) + sizeof *board);
    mancala_memo *entry = calloc(1, bytes);
    mancala_solution *best = entry ? mancala_sweep(board, buckets, stones) : NULL;
    if (!best) {
        free(entry);
        return NULL;
    }

    boardgames_carver from = {(char *)entry, sizeof *entry};
    mancala_cost *costs = boardgames_carve(&from, buckets, sizeof *costs);
    int *copy = boardgames_carve(&from, buckets, sizeof *copy);
    memcpy(copy, board, (size_t)buckets * sizeof *board);
    entry->bytes = bytes + sizeof *best + (size_t)best->length * sizeof *best->moves;
    entry->position = (mancala_position){
        .buckets = buckets, .stones = stones, .board = copy, .best = best, .costs = costs};
    return entry;
}

mancala_position *mancala_memo_recall(mancala_memo **memo, const int *board, int buckets)
{
    mancala_memo **link = memo;
    while (*link && !has_board(&(*link)->position, board, buckets))
        link = &(*link)->older;
    mancala_memo *entry = *link ? *link : new_entry(board, buckets);
    if (!entry)
        return NULL;
    mancala_position *position = &entry->position;
    if (entry == *memo)
        return position;

    *link = entry->older;
    entry->older = *memo;
    *memo = entry;
    for (mancala_memo *other = entry->older; other && mancala_gap(position) > 0;
         other = other->older)
        learn(position, &other->position);
    return position;
}

void mancala_memo_trim(mancala_memo **memo, size_t bytes, const mancala_position *spared)
{
    size_t total = 0;
    while (*memo) {
        mancala_memo *entry = *memo;
        total += entry->bytes;
        if (total <= bytes || &entry->position == spared) {
            memo = &entry->older;
        } else {
            *memo = entry->older;
            free(entry->position.best);
            free(entry);
        }
    }
}
