/* A measure of how ready a board is to score, and of every board one move away. */
#ifndef BOARDGAMES_MANCALA_SOLVER_CREDIT_H
#define BOARDGAMES_MANCALA_SOLVER_CREDIT_H

#include <stdint.h>

/* The points of credit that a board earns for each of these. */
typedef struct mancala_weights {
    const int64_t *pile; /* a bucket, by its number of stones, up to one more than the board has */
    int64_t right;       /* a stone, for each bucket to its left */
    int64_t cleared;     /* an empty bucket with no stone to its left */
} mancala_weights;

/* A board one move before or after another, and that move. */
typedef struct mancala_neighbour {
    int64_t credit;
    int stones;
    int bucket;
    int lifted;
} mancala_neighbour;

int64_t mancala_credit(const mancala_weights *weights, const int *board, int buckets);

/*
 * These list the boards that one move leads to, and those of at most `most_stones` that it leads
 * from. They need room for buckets + 1, and return how many there are.
 */
int mancala_list_after(const mancala_weights *weights, const int *board, int buckets,
                       mancala_neighbour *out);
int mancala_list_before(const mancala_weights *weights, const int *board, int buckets,
                        int most_stones, mancala_neighbour *out);

#endif
