/*
 * A lower bound on the moves that a board needs, in points: its floor. That is the base for its
 * number of stones, less its credit. No move lowers the floor by more than MANCALA_MOVE_POINTS, and
 * the empty board's is 0. docs/solver.md works through an example.
 */
#ifndef BOARDGAMES_MANCALA_SOLVER_FLOOR_H
#define BOARDGAMES_MANCALA_SOLVER_FLOOR_H

#include "mancala/solver/credit.h"
#include "mancala/solver/position.h"

/* Points are whole numbers, so that no rounding can spoil a proof. */
#define MANCALA_MOVE_POINTS ((int64_t)1 << 36)

/* The weights of the credit, in moves. None is negative. */
typedef struct mancala_shape {
    double tall;    /* the k-th stone of a bucket earns k - 1 times this */
    double low;     /* the k-th stone of a bucket loses this over k */
    double right;   /* as in mancala_weights */
    double cleared; /* likewise */
} mancala_shape;

typedef struct mancala_floor {
    mancala_shape shape;
    mancala_weights weights;
    int buckets;
    int known;     /* the bases up to this many stones are worked out */
    bool is_sound; /* false if a move that does not score gains too much credit */
    struct mancala_best_case *cases;
    int64_t bases[];
} mancala_floor;

size_t mancala_floor_bytes(int stones);
/* False if working out its bases would take far too long. */
bool mancala_floor_is_affordable(int stones, mancala_shape shape);
/* One block, for boardgames_free(), with only the empty board's base. NULL if memory ran out. */
mancala_floor *mancala_floor_new(int buckets, int stones, mancala_shape shape);
/* Works out the next base, up to that for all of its stones. Returns the work that it took. */
int mancala_floor_extend(mancala_floor *floor);

static inline int64_t mancala_floor_of(const mancala_floor *floor, int stones, int64_t credit)
{
    return floor->bases[stones] - credit;
}

#endif
