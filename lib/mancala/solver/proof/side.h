/*
 * One side of a search from both ends: forward from a position, or backward from the empty board.
 *
 * A board's waste is the points that the moves to it have cost, beyond what they did to the floor.
 * A side holds every board that has less waste than `reached`. To go further it makes a pass over
 * all of them, and adds their neighbours with less than `goal`. That needs no queue.
 */
#ifndef BOARDGAMES_MANCALA_SOLVER_SIDE_H
#define BOARDGAMES_MANCALA_SOLVER_SIDE_H

#include "core/xoshiro.h"
#include "mancala/solver/proof/floor.h"
#include "mancala/solver/proof/packing.h"
#include "mancala/solver/proof/set.h"

/* A side counts its moves in 16 bits, and holds no board that is further off. */
enum { MANCALA_MOST_SIDE_MOVES = UINT16_MAX };

/* Boards that wait while their slots in a set are prefetched. */
typedef struct mancala_batch {
    size_t count;
    uint64_t *boards;
    uint64_t *hashes;
    uint16_t *moves;
} mancala_batch;

typedef struct mancala_side {
    const mancala_floor *floor;
    const mancala_packing *packing;
    mancala_direction direction;
    int64_t first_floor; /* of the board that it starts from */
    uint64_t work;       /* boards played from, times buckets */

    int64_t reached;
    int64_t goal;
    size_t place;   /* how far the pass has come */
    size_t checked; /* the boards whose neighbours were looked for in the other side */
    bool is_full;
    mancala_set set; /* whose values are the moves, as uint16_t */

    void *block;          /* holds all of the arrays below */
    int64_t *least_waste; /* of its boards, by their stones; INT64_MAX if there is none */
    uint64_t *floor_bits; /* a bit is set for each of its boards, chosen by the board's floor */
    size_t floor_bit_count;
    mancala_neighbour *neighbours;
    mancala_batch found;  /* to be added to the set */
    mancala_batch wanted; /* to be looked for in the other side's set */
} mancala_side;

/* These borrow the floor and the packing. BOARDGAMES_ERR_LIMIT if `memory` is too little. */
boardgames_status mancala_side_start_forward(mancala_side *side, const mancala_floor *floor,
                                             const mancala_packing *packing,
                                             const mancala_position *position, size_t memory);
boardgames_status mancala_side_start_backward(mancala_side *side, const mancala_floor *floor,
                                              const mancala_packing *packing, size_t memory);
/* Leaves it all zero. */
void mancala_side_release(mancala_side *side);

static inline bool mancala_side_is_in_pass(const mancala_side *side)
{
    return side->goal > side->reached;
}

/* Begins a pass that reaches at most so many points further, unless it is in one. */
void mancala_side_aim(mancala_side *side, int64_t points);
/*
 * Goes on with the pass, or with making room for it. Offers the position any line that joins the
 * other side. Those two may both be NULL.
 */
boardgames_status mancala_side_step(mancala_side *side, mancala_side *other,
                                    mancala_position *position);

static inline size_t mancala_side_floor_bit(const mancala_side *side, int64_t floor)
{
    const uint64_t hash = (uint64_t)floor * BOARDGAMES_SPLITMIX_STEP >> 32;
    return (size_t)(hash * side->floor_bit_count >> 32);
}

/* Spares most look-ups: false if it holds no such board with at most so much waste. */
static inline bool mancala_side_may_hold(const mancala_side *side, int stones, int64_t floor,
                                         int64_t waste)
{
    const size_t bit = mancala_side_floor_bit(side, floor);
    return waste >= side->least_waste[stones] && (side->floor_bits[bit / 64] >> bit % 64 & 1);
}

/* The moves between the side's first board and this one, or -1 if the side does not hold it. */
int mancala_side_moves(const mancala_side *side, const uint64_t *board);
/*
 * Writes the `count` moves between the side's first board and this one, in the order of play. The
 * side must hold a neighbour of the board with one move fewer.
 */
void mancala_side_trace(mancala_side *side, const uint64_t *board, int count, uint16_t *moves);

#endif
