/*
 * One of the two searches: forward from the problem's board, or backward from the empty one.
 *
 * A board's waste is the points that the moves to it have cost, beyond what they did to the floor.
 * A side holds every board with less waste than `reached`. To go further it makes a pass over all
 * of them, and adds their neighbours with less than `goal`. That needs no queue.
 */
#ifndef BOARDGAMES_MANCALA_SOLVER_SIDE_H
#define BOARDGAMES_MANCALA_SOLVER_SIDE_H

#include "core/helper.h"
#include "mancala/solver/proof/floor.h"
#include "mancala/solver/proof/packing.h"
#include "mancala/solver/proof/set.h"

enum { MANCALA_FORWARD = 1, MANCALA_BACKWARD = -1 };

/* The least waste for a number of stones that no board of a side has. */
#define MANCALA_NONE_REACHED (INT64_MAX / 2)

typedef struct mancala_side {
    const mancala_problem *problem;
    const mancala_floor *floor;
    const mancala_packing *packing;
    const struct mancala_side *other;
    int direction;
    int64_t first_floor;

    int64_t reached;
    int64_t goal;   /* at most a move further, so that a board is first found by its fewest moves */
    size_t place;   /* how far the pass has come */
    size_t checked; /* the boards whose neighbours were looked for in the other side */
    uint64_t work;  /* boards played from, times buckets */
    int64_t *least_waste; /* of the boards in the set, by their stones */

    mancala_set set;
    mancala_set larger; /* being filled to take its place, if it has `boards` */
    size_t max_capacity;
    bool is_full;

    /* Only in use during a step. */
    mancala_neighbour *neighbours;
    mancala_set found;  /* to be added to the set */
    mancala_set wanted; /* to be looked for in the other side's */
} mancala_side;

/* Set the fields down to `first_floor` and zero the rest first. A side with no room is full. */
boardgames_status mancala_side_start(mancala_side *side, size_t memory);
void mancala_side_release(mancala_side *side);

/* Goes on with the pass, or with moving to a larger set. Any better line goes into the problem. */
boardgames_status mancala_side_step(mancala_side *side, boardgames_helper *helper);

/* Writes the `count` moves between the side's first board and this one, in the order of play. */
void mancala_side_trace(const mancala_side *side, const uint64_t *board, int count,
                        uint16_t *moves);

#endif
