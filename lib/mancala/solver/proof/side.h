/*
 * One of the two searches: forward from the problem's board, or backward from the empty one.
 *
 * A board's waste is the points that the moves to it have cost, beyond what they did to the floor.
 * A side holds every board with less waste than `reached`. To go further it makes a pass over all
 * of them, and adds their neighbours with less than `goal`. That needs no queue.
 */
#ifndef BOARDGAMES_MANCALA_SOLVER_SIDE_H
#define BOARDGAMES_MANCALA_SOLVER_SIDE_H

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

    /* What a scan leaves. */
    mancala_neighbour *neighbours;
    mancala_set found;    /* to be stored */
    int64_t *least_found; /* will be `least_waste` then */
    mancala_set wanted;   /* to be looked for in the other side */
    size_t meeting;       /* which of those makes a line of `length`, if that beats the best */
    int length;
} mancala_side;

/* Set the fields down to `first_floor` and zero the rest first. A side with no room is full. */
boardgames_status mancala_side_start(mancala_side *side, size_t memory);
void mancala_side_release(mancala_side *side);

/* Starts a larger set if the next scan needs one and it fits. False if memory ran out. */
bool mancala_side_make_room(mancala_side *side);
/* Goes on with a side's pass. It changes neither set, so two threads can each scan a side. */
void mancala_side_scan(void *argument);
/* Must follow each scan. It touches only the side that it is given. */
void mancala_side_store(void *argument);

/* Writes the `count` moves between the side's first board and this one, in the order of play. */
void mancala_side_trace(const mancala_side *side, const uint64_t *board, int count,
                        uint16_t *moves);

#endif
