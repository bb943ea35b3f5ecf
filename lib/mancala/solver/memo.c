#include "mancala/solver/memo.h"

#include "core/allocator.h"
#include "core/carver.h"
#include "mancala/solver/first_line/first_line.h"
#include "mancala/sow.h"

#include <string.h>

enum {
    /* However little memory there is, two positions can be asked about by turns. */
    LEAST_POSITIONS = 2,
    POSITIONS_BY_TURNS = 64,
    MEMORY_PER_LINE_BYTE = 4,
    /*
     * A recall looks for its board along the lines of the other positions. To stay quick, it goes
     * past a line's first move only in the newest positions, up to this many bytes of them.
     */
    COMPARED_BYTES = 1 << 17
};

static bool has_board(const mancala_position *position, const int *board, int buckets)
{
    return position->buckets == buckets &&
           memcmp(position->board, board, (size_t)buckets * sizeof *board) == 0;
}

/* The moves along the other's line that lead to the board, or -1 if none do. */
static int moves_to(const int *board, int buckets, int stones, const mancala_position *other,
                    bool looks_far)
{
    if (other->buckets != buckets)
        return -1;
    int along[MANCALA_MAX_BUCKETS];
    memcpy(along, other->board, (size_t)buckets * sizeof *along);
    int played = 0;
    int extra = other->stones - stones;
    while (extra > 0 ||
           (extra == 0 && memcmp(along, board, (size_t)buckets * sizeof *board) != 0)) {
        if (played > 0 && !looks_far)
            return -1;
        extra -= mancala_sow(along, buckets, other->best->moves[played]);
        played++;
    }
    return extra == 0 ? played : -1;
}

/* Takes the rest of a line that reaches the position after `played` moves, and its bound. */
static void learn(mancala_position *position, const mancala_solution *known, int played)
{
    uint16_t *line = mancala_offer_line(position, known->length - played);
    if (line)
        memcpy(line, known->moves + played, (size_t)(known->length - played) * sizeof *line);
    mancala_offer_bound(position, known->lower_bound - played);
}

static mancala_memo *new_entry(const int *board, int buckets)
{
    int stones = 0;
    for (int i = 0; i < buckets; i++)
        stones += board[i];
    const size_t bytes =
        sizeof(mancala_memo) + (size_t)buckets * (sizeof(mancala_cost) + sizeof *board);
    mancala_memo *entry = boardgames_calloc(1, bytes);
    mancala_solution *best = entry ? mancala_sweep(board, buckets, stones) : NULL;
    if (!best) {
        boardgames_free(entry);
        return NULL;
    }

    boardgames_carver from = {(char *)entry, sizeof *entry};
    mancala_cost *costs = boardgames_carve(&from, buckets, sizeof *costs);
    int *copy = boardgames_carve(&from, buckets, sizeof *copy);
    memcpy(copy, board, (size_t)buckets * sizeof *board);
    entry->bytes = bytes + sizeof *best;
    entry->line_bytes = (size_t)best->length * sizeof *best->moves;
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
    size_t compared = 0;
    for (mancala_memo *other = entry->older; other && mancala_gap(position) > 0;
         other = other->older) {
        const int played = moves_to(board, buckets, position->stones, &other->position,
                                    compared <= COMPARED_BYTES);
        if (played >= 0)
            learn(position, other->position.best, played);
        compared += other->bytes + other->line_bytes;
    }
    return position;
}

void mancala_memo_recall_cost(const mancala_memo *memo, mancala_position *position, int bucket)
{
    int board[MANCALA_MAX_BUCKETS];
    const int stones = mancala_board_after(position, bucket, board);
    for (size_t compared = 0; memo; memo = memo->older) {
        const int played =
            moves_to(board, position->buckets, stones, &memo->position, compared <= COMPARED_BYTES);
        if (played >= 0)
            mancala_learn_cost(position, bucket, memo->position.best, played);
        compared += memo->bytes + memo->line_bytes;
    }
}

static void forget_first(mancala_memo **memo)
{
    mancala_memo *entry = *memo;
    *memo = entry->older;
    boardgames_free(entry->position.best);
    boardgames_free(entry);
}

void mancala_memo_trim(mancala_memo **memo, size_t memory_limit, const mancala_position *spared)
{
    size_t bytes = 0;
    size_t line_bytes = 0;
    for (int count = 1; *memo; count++) {
        bytes += (*memo)->bytes;
        line_bytes += (*memo)->line_bytes;
        const bool is_of_use = count <= POSITIONS_BY_TURNS || bytes + line_bytes <= COMPARED_BYTES;
        const bool fits = bytes <= memory_limit / MANCALA_MEMORY_PER_MEMO_BYTE &&
                          line_bytes <= memory_limit / MEMORY_PER_LINE_BYTE;
        if (count <= LEAST_POSITIONS || (is_of_use && fits) || &(*memo)->position == spared)
            memo = &(*memo)->older;
        else
            forget_first(memo);
    }
}

void mancala_memo_release(mancala_memo **memo)
{
    while (*memo)
        forget_first(memo);
}
