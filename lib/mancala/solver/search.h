/*
 * The solver's ideas, each in the file that is named. docs/solver.md works through an example.
 *
 * What lasts from one board to the next:
 *   position.h        A board, with its best line, its lower bound, its costs and its difficulty.
 *   memo.h            The positions that are remembered: a cache.
 *   proof/floor.h     An admissible heuristic, which no move lowers by more than one. If a move
 *                     lowers it by less, the rest is its `waste`. It comes from a `credit` for tall
 *                     piles near the goal (credit.h), with weights for each size (proof/shape.h).
 *   proof/endings.h   An endgame table: every board of one size that wins with little waste.
 *
 * The methods, which work on one position and are dropped at the next:
 *   first_line/       Two rules of thumb, which give a line at once.
 *   beam/beam.h       Finds shorter lines, by following only the most promising boards.
 *   beam/run_home.h   Finishes a board by arithmetic. The beam tries it on its boards, ranks them
 *                     by it, and so needs to search only the opening of a line.
 *   proof/proof.h     Raises the lower bound, by playing forward until it meets the endings.
 *   proof/probe.h     Finds the difficulty, by a breadth-first walk along the shortest lines.
 *
 * The endings and the proof are two `sides` that grow towards each other (proof/side.h). Sides and
 * probes keep their boards in a hash set (proof/set.h), packed into words (proof/packing.h).
 *
 * A `search`, below, is the work on one position: it chooses which method goes next. Each goes in
 * steps of a few milliseconds and keeps its own state, so a call can stop between any two steps.
 * For a move's cost, it turns the same methods on the `later` position that the move leads to.
 * A call that stops before that `estimates` the cost, by a few steps of the greedy rule and beam.
 * solver.c chooses which position has the search, and deal.c grades 15 of them for a level.
 */
#ifndef BOARDGAMES_MANCALA_SOLVER_SEARCH_H
#define BOARDGAMES_MANCALA_SOLVER_SEARCH_H

#include "mancala/solver/beam/beam.h"
#include "mancala/solver/first_line/first_line.h"
#include "mancala/solver/memo.h"
#include "mancala/solver/proof/probe.h"
#include "mancala/solver/proof/proof.h"

typedef enum mancala_topic {
    MANCALA_ASK_LINE,
    MANCALA_ASK_COST,
    MANCALA_ASK_DIFFICULTY
} mancala_topic;

typedef struct mancala_question {
    mancala_topic topic;
    int bucket; /* whose cost is asked for */
} mancala_question;

typedef struct mancala_search {
    mancala_position *position; /* borrowed; NULL if there is no search */
    mancala_endings *endings;   /* borrowed */
    size_t memory;              /* for the search and the endings together */
    mancala_question question;  /* may change between steps, and no work is lost */
    uint64_t steps;
    mancala_memo *later; /* the position after a move, while it is solved for that move's cost */
    int later_bucket;
    mancala_greedy greedy;
    mancala_beam beam;
    mancala_proof proof;
    mancala_probe probe;
} mancala_search;

/* True if the position holds the answer, or as much of it as the memory limit allows. */
bool mancala_is_settled(const mancala_position *position, mancala_question question);

/*
 * Turns the search to a position, in a game that began with `game_stones`. It keeps the endings if
 * they suit the position, and starts them again if not.
 */
void mancala_search_start(mancala_search *search, mancala_position *position,
                          mancala_endings *endings, int game_stones, size_t memory);
/* Takes one step towards the answer to its question, which must not be settled. */
boardgames_status mancala_search_step(mancala_search *search);
/* How far it has come with its question, from 0 to 1. */
double mancala_search_progress(const mancala_search *search);
/* Leaves it all zero. */
void mancala_search_release(mancala_search *search);

/* Narrows a cost by a brief look at the later position, whose beam holds at most `memory`. */
boardgames_status mancala_estimate_cost(mancala_position *position, int bucket, size_t memory);

#endif
