/* A board that the solver was asked about, and all that it has found out about it. */
#ifndef BOARDGAMES_MANCALA_SOLVER_POSITION_H
#define BOARDGAMES_MANCALA_SOLVER_POSITION_H

#include <boardgames/mancala_solver.h>

/* Always holds a winning line. */
struct mancala_solution {
    int length;
    int lower_bound;
    bool is_exhausted; /* no method can go further in its memory */
    uint16_t moves[];
};

typedef enum mancala_finding {
    MANCALA_OPEN,
    MANCALA_EXACT,
    MANCALA_NO_ROOM /* to find out, within the memory limit */
} mancala_finding;

/* Bounds on the fewest moves of a line that starts with one bucket. */
typedef struct mancala_cost {
    int least;
    int most;          /* 0 until such a line is known */
    bool is_exhausted; /* they can get no closer within the memory limit */
    bool is_estimated; /* the position after the move has had a brief look */
} mancala_cost;

typedef struct mancala_difficulty {
    mancala_finding finding;
    double bits; /* if exact */
} mancala_difficulty;

typedef struct mancala_position {
    int buckets;
    int stones;
    const int *board;
    mancala_solution *best;
    mancala_cost *costs; /* of each bucket */
    mancala_difficulty difficulty;
    uint64_t lost_steps; /* of the searches that left it unfinished */
} mancala_position;

/* NULL if memory ran out. The caller writes the moves. */
mancala_solution *mancala_solution_new(int length);

/* If a line of this length beats the best, returns where the caller must write it. Else NULL. */
uint16_t *mancala_offer_line(mancala_position *position, int length);
/* Takes a number of moves that every line shorter than the best needs. */
void mancala_offer_bound(mancala_position *position, int moves);

/* The moves between the best line and the lower bound. */
static inline int mancala_gap(const mancala_position *position)
{
    return position->best->length - position->best->lower_bound;
}

/* A bucket's bounds, narrowed by the position's own line and bound. */
mancala_cost mancala_cost_of(const mancala_position *position, int bucket);
/* Writes the board that the bucket leads to, and returns its stones. */
int mancala_board_after(const mancala_position *position, int bucket, int *board);
/* Takes what a line and its bound tell of that board, which comes `played` moves along it. */
void mancala_learn_cost(mancala_position *position, int bucket, const mancala_solution *known,
                        int played);

/* Opens again every question that was given up for lack of memory. */
void mancala_position_reopen(mancala_position *position);

#endif
