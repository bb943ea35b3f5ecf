/*
 * The methods at work on one position. Each goes in steps of a few milliseconds and keeps its own
 * state, so a call can stop between any two steps and the next can go on from there.
 */
#ifndef BOARDGAMES_MANCALA_SOLVER_SEARCH_H
#define BOARDGAMES_MANCALA_SOLVER_SEARCH_H

#include "core/job.h"
#include "mancala/solver/beam/beam.h"
#include "mancala/solver/first_line/first_line.h"
#include "mancala/solver/proof/proof.h"

/* What a call wants to know: one of these, or the cost of a bucket. */
enum { MANCALA_WANT_LINE = -1, MANCALA_WANT_DIFFICULTY = -2 };

typedef struct mancala_cost {
    int least;
    int misses;    /* the probes that have found no line at that cost */
    bool is_exact; /* `least` is the cost */
    bool is_final; /* it is exact, or there was no room to find out */
} mancala_cost;

/* Starts as all zero, but for the first two fields. */
typedef struct mancala_search {
    mancala_problem *problem; /* borrowed */
    size_t memory;
    mancala_greedy greedy;
    mancala_beam beam;
    mancala_proof proof;
    mancala_probe probe;
    bool is_graded;
    double bits; /* negative if there was no room to find out */
    mancala_cost costs[MANCALA_MAX_BUCKETS];
} mancala_search;

/* Leaves it all zero. */
void mancala_search_release(mancala_search *search);

/* Works until it has what is wanted, or cannot get it, or the time is up. None is a failure. */
boardgames_status mancala_search_run(mancala_search *search, int wanted, boardgames_job *job);

/* What is known so far of a bucket's cost. */
mancala_cost mancala_search_cost(const mancala_search *search, int bucket);

#endif
