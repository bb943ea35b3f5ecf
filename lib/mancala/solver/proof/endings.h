/*
 * The floor for one size of board, and the backward side: every board that wins with little waste.
 * Neither depends on a starting board, so they serve every position with that many buckets and no
 * more stones.
 */
#ifndef BOARDGAMES_MANCALA_SOLVER_ENDINGS_H
#define BOARDGAMES_MANCALA_SOLVER_ENDINGS_H

#include "mancala/solver/proof/side.h"

typedef enum mancala_endings_stage {
    MANCALA_ENDINGS_UNUSABLE, /* there is no room for them, or their floor would take too long */
    MANCALA_ENDINGS_UNBUILT,
    MANCALA_ENDINGS_READY
} mancala_endings_stage;

/* Starts as all zero. */
typedef struct mancala_endings {
    int buckets;
    int stones;
    mancala_endings_stage stage;
    size_t side_memory; /* for the backward side, and as much again for a forward side or a probe */
    mancala_floor *floor;
    mancala_packing *packing;
    mancala_side backward;

    /* These count from the start of the search that borrows the endings. */
    uint64_t work;       /* their own */
    uint64_t served;     /* that of its proof and its probe */
    uint64_t least_work; /* which they must do for a probe that found no room */
} mancala_endings;

/* False if the position needs other endings, or would be solved sooner with them. */
bool mancala_endings_suit(const mancala_endings *endings, const mancala_position *position);
/* The stones that new endings should allow, when these do not suit the position. */
int mancala_endings_next_stones(const mancala_endings *endings, const mancala_position *position,
                                int game_stones);

/* Drops what they hold, and allocates nothing yet. `memory` includes that of one borrower. */
void mancala_endings_start(mancala_endings *endings, int buckets, int stones, size_t memory);
/* Leaves them all zero. */
void mancala_endings_release(mancala_endings *endings);

/* Starts the counts of work again, so that a new search is not paced by the last one. */
void mancala_endings_lend(mancala_endings *endings);
/* Makes them due until they have doubled their work, or are full. */
void mancala_endings_aim_to_double(mancala_endings *endings);

/* True if they should grow before a probe goes on: they cannot be searched, or lag behind. */
bool mancala_endings_are_due(const mancala_endings *endings);
/* Takes one step, to build them or to reach further. No forward side may be using them. */
boardgames_status mancala_endings_grow(mancala_endings *endings);

/* Takes one step of the pass that they are in, and offers any line that joins the forward side. */
boardgames_status mancala_endings_meet(mancala_endings *endings, mancala_side *forward,
                                       mancala_position *position);

/*
 * Offers a line that goes on from this board by its ending, if there is one. Returns what
 * mancala_offer_line() did, and the caller must then write the `played` moves before the ending.
 */
uint16_t *mancala_endings_finish_line(mancala_endings *endings, mancala_position *position,
                                      const int *board, int stones, int played);

#endif
