#include "mancala/solver/credit.h"

#include "core/min_max.h"
#include "mancala/sow.h"

#include <boardgames/mancala.h>

static int leftmost_stone(const int *board, int buckets)
{
    int bucket = 0;
    while (bucket < buckets && board[bucket] == 0)
        bucket++;
    return bucket;
}

static int64_t bucket_credit(const mancala_weights *weights, int bucket, int stones)
{
    return weights->pile[stones] + weights->right * (bucket * stones);
}

int64_t mancala_credit(const mancala_weights *weights, const int *board, int buckets)
{
    int64_t credit = weights->cleared * leftmost_stone(board, buckets);
    for (int i = 0; i < buckets; i++)
        credit += bucket_credit(weights, i, board[i]);
    return credit;
}

/* A move that goes all the way round changes every bucket. */
static mancala_neighbour after_laps(const mancala_weights *weights, const int *board, int buckets,
                                    int stones, int from)
{
    const int scored = mancala_sow_score(buckets, from, board[from]);
    const int end = from + 1 + board[from] - scored * (buckets + 1);
    int64_t piles = 0;
    int rightness = 0;
    for (int i = 0; i < buckets; i++) {
        const int held = (i != from) * board[i] + scored + (i < end) - (i <= from);
        piles += weights->pile[held];
        rightness += i * held;
    }
    return (mancala_neighbour){piles + weights->right * rightness, stones - scored, from,
                               board[from]};
}

/*
 * earned[i] totals what one more stone would earn in the holes up to i, over two laps. A short move
 * earns the difference of two totals. On the first lap they also count the buckets that stay
 * cleared.
 *
 * The first loop borrows out[i].credit for what bucket i would lose by being played. The second
 * reads it before it writes there, since `next` never passes `from`.
 */
int mancala_list_after(const mancala_weights *weights, const int *board, int buckets,
                       mancala_neighbour *out)
{
    int64_t earned[2 * MANCALA_MAX_BUCKETS + 1];
    const int64_t *pile = weights->pile;
    const int leftmost = leftmost_stone(board, buckets);
    const int64_t cleared = weights->cleared * leftmost;
    int64_t credit = 0;
    int64_t total = 0;
    int stones = 0;
    for (int64_t i = 0, right = 0; i < buckets; i++, right += weights->right) {
        const int held = board[i];
        const int64_t own = pile[held] + right * held;
        total += pile[held + 1] - pile[held] + right;
        earned[i] = total + cleared;
        out[i].credit = -own - total;
        credit += own;
        stones += held;
    }
    earned[buckets] = total + cleared;
    for (int i = 0; i < buckets; i++)
        earned[buckets + 1 + i] = total + earned[i] - cleared;
    if (leftmost < buckets && leftmost + board[leftmost] <= buckets)
        out[leftmost].credit += weights->cleared;

    mancala_neighbour *next = out;
    for (int from = 0; from < buckets; from++) {
        const int lifted = board[from];
        *next = lifted > buckets
                    ? after_laps(weights, board, buckets, stones, from)
                    : (mancala_neighbour){credit + out[from].credit + earned[from + lifted],
                                          stones - (from + lifted >= buckets), from, lifted};
        next += lifted > 0; /* a branch here could not be predicted */
    }
    return (int)(next - out);
}

/* What the credit gains when a stone goes from the top of a pile back towards the played bucket. */
static int64_t gather(const mancala_weights *weights, const int *board, int hole, int from)
{
    return weights->pile[board[hole] - 1] - weights->pile[board[hole]] +
           weights->right * (from - hole);
}

/* Walks on from an empty bucket to the next. The credit of `hand` leaves out its own pile. */
static mancala_neighbour *walk_back(const mancala_weights *weights, const int *board, int buckets,
                                    mancala_neighbour hand, int cleared, bool may_score,
                                    mancala_neighbour *restrict next)
{
    const int from = hand.bucket;
    const int64_t *pile = weights->pile;
    for (int hole = from + 1;; hole++) {
        *next = hand;
        next->credit += pile[hand.lifted] + weights->cleared * cleared;
        next += hand.lifted > 0;
        hand.lifted++;
        if (hole == buckets && may_score) {
            hand.credit += weights->right * from;
            hand.stones++;
            hole = -1;
        } else if (hole < buckets && board[hole] > 0) {
            hand.credit += gather(weights, board, hole, from);
            if (hole == cleared && board[hole] == 1)
                cleared += 1 + leftmost_stone(board + hole + 1, from - hole - 1);
        } else {
            return next;
        }
    }
}

/*
 * The bucket that was played holds a stone for each whole lap, and no bucket holds fewer. So take
 * those laps off, walk on from each bucket that is then empty, and gather a stone from every hole.
 * At each step, the stones in hand could have been the ones lifted.
 */
int mancala_list_before(const mancala_weights *weights, const int *board, int buckets,
                        int most_stones, mancala_neighbour *out)
{
    int laps = board[0];
    for (int i = 1; i < buckets; i++)
        laps = boardgames_min(laps, board[i]);

    int rest[MANCALA_MAX_BUCKETS];
    int empties[MANCALA_MAX_BUCKETS];
    int empty_count = 0;
    int64_t credit = 0;
    const int lifted = laps * (buckets + 1);
    int stones = lifted;
    for (int i = 0; i < buckets; i++) {
        rest[i] = board[i] - laps;
        credit += bucket_credit(weights, i, rest[i]);
        stones += rest[i];
        empties[empty_count] = i;
        empty_count += rest[i] == 0;
    }

    const int leftmost = leftmost_stone(rest, buckets);
    mancala_neighbour *next = out;
    for (int i = 0; i < empty_count && stones <= most_stones; i++) {
        const int from = empties[i];
        const mancala_neighbour hand = {credit + weights->right * (from * lifted), stones, from,
                                        lifted};
        next = walk_back(weights, rest, buckets, hand, boardgames_min(leftmost, from),
                         stones < most_stones, next);
    }
    return (int)(next - out);
}
