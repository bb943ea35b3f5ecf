#include "mancala/solver/first_line/first_line.h"

#include "core/min_max.h"
#include "mancala/sow.h"

/* Writes the moves too, unless that is NULL. Stones are dropped only as it comes to their hole. */
static int play_in_order(const int *board, int buckets, int stones, uint16_t *moves)
{
    const int lap = buckets + 1;
    int stopping[MANCALA_MAX_BUCKETS + 1] = {0}; /* of the arriving stones, at each hole */
    int arriving = 0;
    int length = 0;
    for (bool is_first_lap = true; stones > 0; is_first_lap = false) {
        for (int hole = 0; hole <= buckets; hole++) {
            const int held = arriving + (is_first_lap && hole < buckets ? board[hole] : 0);
            arriving -= stopping[hole];
            stopping[hole] = 0;
            if (hole == buckets) {
                stones -= held;
            } else if (held > 0) {
                /* Up to the last stone's hole, each one gets a stone more than the others. */
                const int laps = held > lap ? (held - 1) / lap : 0;
                const int last = hole + held - laps * lap;
                arriving += laps + 1;
                stopping[hole] += laps;
                stopping[last < lap ? last : last - lap]++;
                if (moves)
                    moves[length] = (uint16_t)hole;
                length++;
            }
        }
    }
    return length;
}

/*
 * Every bucket from the leftmost stone on must be played. And a move scores no more than a lap's
 * share of the tallest bucket, nor adds more to any other.
 */
static int rough_bound(const int *board, int buckets, int stones)
{
    int tallest = 0;
    int distance = 0;
    for (int i = 0; i < buckets; i++) {
        tallest = boardgames_max(tallest, board[i]);
        distance += tallest > 0;
    }
    int moves = 0;
    for (; stones > 0; moves++) {
        const int share = mancala_sow_score(buckets, buckets - 1, tallest);
        stones -= share;
        tallest = boardgames_min(tallest + share, stones);
    }
    return boardgames_max(moves, distance);
}

mancala_solution *mancala_sweep(const int *board, int buckets, int stones)
{
    mancala_solution *line = mancala_solution_new(play_in_order(board, buckets, stones, NULL));
    if (line) {
        play_in_order(board, buckets, stones, line->moves);
        line->lower_bound = rough_bound(board, buckets, stones);
    }
    return line;
}
