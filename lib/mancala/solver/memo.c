#include "mancala/solver/memo.h"

#include "mancala/solver/first_line/first_line.h"
#include "mancala/sow.h"

#include <stdlib.h>
#include <string.h>

static bool has_board(const mancala_problem *problem, const int *board)
{
    return memcmp(problem->board, board, (size_t)problem->buckets * sizeof *board) == 0;
}

/* If the problem lies along the other's line, it takes the rest of that line and its bound. */
static void learn(mancala_problem *problem, const mancala_problem *other)
{
    const mancala_solution *best = other->best;
    int board[MANCALA_MAX_BUCKETS];
    memcpy(board, other->board, (size_t)other->buckets * sizeof *board);
    int played = 0;
    int extra = other->stones - problem->stones;
    while (extra > 0 || (extra == 0 && !has_board(problem, board)))
        extra -= mancala_sow(board, other->buckets, best->moves[played++]);
    if (extra < 0)
        return;

    uint16_t *line = mancala_offer_line(problem, best->length - played);
    if (line)
        memcpy(line, best->moves + played, (size_t)(best->length - played) * sizeof *line);
    mancala_offer_bound(problem, best->lower_bound - played);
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

void mancala_memo_trim(mancala_memo **memo, size_t bytes)
{
    for (; *memo && (*memo)->bytes <= bytes; memo = &(*memo)->older)
        bytes -= (*memo)->bytes;
    while (*memo) {
        mancala_memo *position = *memo;
        *memo = position->older;
        free(position->problem.best);
        free(position);
    }
}
