/*
 * The methods at work on one position. Each goes in steps of a few milliseconds and keeps its own
 * state, so a call can stop between any two steps and the next can go on from there.
 */
#ifndef BOARDGAMES_MANCALA_SOLVER_SEARCH_H
#define BOARDGAMES_MANCALA_SOLVER_SEARCH_H

#include "core/job.h"
#include "mancala/solver/beam/beam.h"
#include "mancala/solver/first_line/first_line.h"
#include "mancala/solver/proof/chance.h"

/* Starts as all zero. */
typedef struct mancala_search {
    mancala_problem *problem; /* borrowed */
    size_t memory;            /* set it only when there is no problem */
    mancala_greedy greedy;
    mancala_beam beam;
    mancala_proof proof;
    mancala_chance chance;
} mancala_search;

/* Keeps only its `memory`. */
void mancala_search_release(mancala_search *search);

/* Works until the problem's solution is final, or the job must stop, which is no failure. */
boardgames_status mancala_search_solve(mancala_search *search, mancala_problem *problem,
                                       boardgames_job *job);
/* Works out the difficulty of a problem with stones. */
boardgames_status mancala_search_grade(double *bits, mancala_search *search,
                                       mancala_problem *problem, boardgames_job *job);

#endif
