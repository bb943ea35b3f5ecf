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

    mancala_neighbour *neighbours;
    mancala_batch found;  /* to be added to the set */
    mancala_batch wanted; /* to be looked for in the other side's */
} mancala_side;

/* Set the fields down to `work` and zero the rest first. BOARDGAMES_ERR_LIMIT if it has no room. */
boardgames_status mancala_side_start(mancala_side *side, const mancala_problem *first,
                                     size_t memory);
void mancala_side_release(mancala_side *side);

/* Goes on with the pass, or with making room for it. Offers the lines that join the other side. */
boardgames_status mancala_side_step(mancala_side *side, mancala_side *other,
                                    mancala_problem *problem);

/* The moves between the side's first board and this one, or -1 if the side does not hold it. */
int mancala_side_moves(const mancala_side *side, const uint64_t *board);
/* Writes those `count` moves, in the order of play. The side need only hold the boards between. */
void mancala_side_trace(mancala_side *side, const uint64_t *board, int count, uint16_t *moves);

#endif
