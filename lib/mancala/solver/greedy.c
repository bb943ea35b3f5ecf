/* The rule of thumb: play the rightmost bucket that scores, else the leftmost with stones. */
#include "mancala/solver/solution.h"
#include "mancala/sow.h"

#include <stdlib.h>
#include <string.h>

/* Gives `buckets` once the board is empty. */
static int choose_move(const int *stones, int buckets)
{
    int leftmost = buckets;
    for (int i = buckets - 1; i >= 0; i--) {
        if (i + stones[i] >= buckets)
            return i;
        if (stones[i] > 0)
            leftmost = i;
    }
    return leftmost;
}

/* Returns the length of the line, and writes it unless `moves` is NULL. */
static int play_out(const int *start, int buckets, uint16_t *moves)
{
    int stones[MANCALA_MAX_BUCKETS];
    memcpy(stones, start, (size_t)buckets * sizeof *stones);
    int length = 0;
    for (int move; (move = choose_move(stones, buckets)) < buckets; length++) {
        mancala_sow(stones, buckets, move);
        if (moves)
            moves[length] = (uint16_t)move;
    }
    return length;
}

mancala_solution *mancala_solution_greedy(const int *stones, int buckets)
{
    const size_t length = (size_t)play_out(stones, buckets, NULL);
    mancala_solution *solution = calloc(1, sizeof *solution + length * sizeof *solution->moves);
    if (solution)
        solution->length = play_out(stones, buckets, solution->moves);
    return solution;
}
