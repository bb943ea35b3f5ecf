/*
 * One of the two searches: forward from a problem's board, or backward from the empty one.
 *
 * A board's waste is the points that the moves to it have cost, beyond what they did to the floor.
 * A side holds every board within its horizon that has less waste than `reached`. To go further it
 * makes a pass over all of them, and adds their neighbours with less than `goal`. That needs no
 * queue.
 */
#ifndef BOARDGAMES_MANCALA_SOLVER_SIDE_H
#define BOARDGAMES_MANCALA_SOLVER_SIDE_H

#include "core/xoshiro.h"
#include "mancala/solver/proof/floor.h"
#include "mancala/solver/proof/packing.h"
#include "mancala/solver/proof/set.h"

enum { MANCALA_FORWARD = 1, MANCALA_BACKWARD = -1 };

/* The least waste for a number of stones that no board of a side has. */
#define MANCALA_NONE_REACHED (INT64_MAX / 2)

/* Boards that wait for their slots to come from memory. */
typedef struct mancala_batch {
    size_t count;
    uint64_t *boards;
    uint64_t *hashes;
    uint16_t *moves;
} mancala_batch;

typedef struct mancala_side {
    const mancala_floor *floor;
    const mancala_packing *packing;
    int direction;
    uint16_t horizon; /* the most moves to a board */
    int64_t first_floor;
    uint64_t work; /* boards played from, times buckets */

    int64_t reached;
    int64_t goal;   /* at most a move further, so that a board is first found by its fewest moves */
    size_t place;   /* how far the pass has come */
    size_t checked; /* the boards whose neighbours were looked for in the other side */
    bool is_full;
    mancala_set set;      /* whose values are the moves, as uint16_t */
    int64_t *least_waste; /* of its boards, by their stones; this starts the block of those below */
    uint64_t *floors;     /* a bit for each, by a hash of its floor */
    size_t floor_bits;

    mancala_neighbour *neighbours;
    mancala_batch found;  /* to be added to the set */
    mancala_batch wanted; /* to be looked for in the other side's */
} mancala_side;

/* Set the fields down to `work` and zero the rest first. BOARDGAMES_ERR_LIMIT if it has no room. */
boardgames_status mancala_side_start(mancala_side *side, const mancala_problem *problem,
                                     size_t memory);
void mancala_side_release(mancala_side *side);

/* Goes on with the pass, or with making room for it. Offers lines that join `other`, if any. */
boardgames_status mancala_side_step(mancala_side *side, mancala_side *other,
                                    mancala_problem *problem);

static inline size_t mancala_floor_bit(const mancala_side *side, int64_t floor)
{
    return (size_t)(((uint64_t)floor * BOARDGAMES_SPLITMIX_STEP >> 32) * side->floor_bits >> 32);
}

/* Spares most look-ups: false if it holds no such board with at most so much waste. */
static inline bool mancala_side_may_hold(const mancala_side *side, int stones, int64_t floor,
                                         int64_t waste)
{
    const size_t bit = mancala_floor_bit(side, floor);
    return waste >= side->least_waste[stones] && (side->floors[bit / 64] >> bit % 64 & 1);
}

/* The moves between the side's first board and this one, or -1 if the side does not hold it. */
int mancala_side_moves(const mancala_side *side, const uint64_t *board);
/*
 * Offers a line that ends as the backward side does from this board, if it holds it. Returns what
 * mancala_offer_line() did, and the caller must then write the `played` moves before the ending.
 */
uint16_t *mancala_side_end_line(mancala_side *backward, mancala_problem *problem, const int *board,
                                int stones, int played);

#endif
