#include "mancala/solver/memo.h"

#include "mancala/solver/first_line/first_line.h"
#include "mancala/sow.h"

#include <stdlib.h>
#include <string.h>

static bool has_board(const mancala_problem *problem, const int *board)
{
    return memcmp(problem->board, board, (size_t)problem->buckets * sizeof *board) == 0;
}

int mancala_move_between(const mancala_problem *from, const mancala_problem *to)
{
    const int buckets = from->buckets;
    for (int bucket = 0; bucket < buckets && buckets == to->buckets; bucket++) {
        /* A bucket that is played keeps a stone for each whole lap. */
        if (from->board[bucket] == 0 || to->board[bucket] != from->board[bucket] / (buckets + 1))
            continue;
        int board[MANCALA_MAX_BUCKETS];
        memcpy(board, from->board, (size_t)buckets * sizeof *board);
        mancala_sow(board, buckets, bucket);
        if (has_board(to, board))
            return bucket;
    }
    return -1;
}

/* How many moves of one position's line lead to the other, or -1 if it is not on that line. */
static int moves_along_line(const mancala_problem *from, const mancala_problem *to)
{
    int board[MANCALA_MAX_BUCKETS];
    memcpy(board, from->board, (size_t)from->buckets * sizeof *board);
    for (int played = 0, extra = from->stones - to->stones; extra >= 0; played++) {
        if (extra == 0 && has_board(to, board))
            return played;
        extra -= mancala_sow(board, from->buckets, from->best->moves[played]);
    }
    return -1;
}

static void learn(mancala_problem *problem, const mancala_problem *known)
{
    const mancala_solution *best = known->best;
    const int played = moves_along_line(known, problem);
    if (played >= 0) {
        uint16_t *line = mancala_offer_line(problem, best->length - played);
        if (line)
            memcpy(line, best->moves + played, (size_t)(best->length - played) * sizeof *line);
        mancala_offer_bound(problem, best->lower_bound - played);
    }
    if (mancala_move_between(known, problem) >= 0)
        mancala_offer_bound(problem, best->lower_bound - 1);

    const int bucket = mancala_move_between(problem, known);
    uint16_t *line = bucket >= 0 ? mancala_offer_line(problem, 1 + best->length) : NULL;
    if (line) {
        line[0] = (uint16_t)bucket;
        memcpy(line + 1, best->moves, (size_t)best->length * sizeof *line);
    }
}

static mancala_memo *new_position(const int *board, int buckets)
{
    int stones = 0;
    for (int i = 0; i < buckets; i++)
        stones += board[i];
    const size_t board_bytes = (size_t)buckets * sizeof *board;
    mancala_memo *position = malloc(sizeof *position + board_bytes);
    mancala_solution *best = position ? mancala_sweep(board, buckets, stones) : NULL;
    if (!best) {
        free(position);
        return NULL;
    }
    const size_t line_bytes = sizeof *best + (size_t)best->length * sizeof *best->moves;
    *position = (mancala_memo){.bytes = sizeof *position + board_bytes + line_bytes,
                               .problem = {buckets, stones, position->board, best}};
    memcpy(position->board, board, board_bytes);
    return position;
}

mancala_problem *mancala_memo_recall(mancala_memo **memo, const int *board, int buckets)
{
    mancala_memo **link = memo;
    while (*link && !((*link)->problem.buckets == buckets && has_board(&(*link)->problem, board)))
        link = &(*link)->older;
    mancala_memo *position = *link ? *link : new_position(board, buckets);
    if (!position)
        return NULL;
    if (position == *memo)
        return &position->problem;

    *link = position->older;
    position->older = *memo;
    *memo = position;
    mancala_problem *problem = &position->problem;
    for (const mancala_memo *other = position->older;
         other && !mancala_solution_is_optimal(problem->best); other = other->older)
        if (other->problem.buckets == buckets)
            learn(problem, &other->problem);
    return problem;
}

void mancala_memo_trim(mancala_memo **memo, size_t bytes, const mancala_problem *keep)
{
    for (size_t used = 0; *memo;) {
        mancala_memo *position = *memo;
        used += position->bytes;
        if (used <= bytes || &position->problem == keep) {
            memo = &position->older;
        } else {
            *memo = position->older;
            free(position->problem.best);
            free(position);
        }
    }
}
