#include "mancala/solver/first_line/first_line.h"

#include "core/allocator.h"
#include "mancala/sow.h"

#include <string.h>

enum { GREEDY_MOVES_PER_STEP = 2048 };

/* Gives `buckets` once the board is empty. */
static int choose_move(const int *board, int buckets)
{
    int leftmost = buckets;
    for (int i = buckets - 1; i >= 0; i--) {
        if (i + board[i] >= buckets)
            return i;
        if (board[i] > 0)
            leftmost = i;
    }
    return leftmost;
}

boardgames_status mancala_greedy_step(mancala_greedy *greedy, mancala_position *position)
{
    const mancala_solution *best = position->best;
    if (!greedy->line) {
        greedy->line = mancala_solution_new(best->length);
        if (!greedy->line)
            return BOARDGAMES_ERR_MEMORY;
        greedy->line->length = 0;
        memcpy(greedy->board, position->board, (size_t)position->buckets * sizeof *position->board);
    }

    mancala_solution *line = greedy->line;
    for (int i = 0; i < GREEDY_MOVES_PER_STEP && line->length < best->length; i++) {
        const int move = choose_move(greedy->board, position->buckets);
        if (move == position->buckets) {
            memcpy(mancala_offer_line(position, line->length), line->moves,
                   (size_t)line->length * sizeof *line->moves);
        } else {
            mancala_sow(greedy->board, position->buckets, move);
            line->moves[line->length++] = (uint16_t)move;
        }
    }
    if (line->length >= best->length) {
        boardgames_free(line);
        *greedy = (mancala_greedy){.is_done = true};
    }
    return BOARDGAMES_OK;
}
