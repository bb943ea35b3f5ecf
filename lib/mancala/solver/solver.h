/* The handle, as its four questions share it. */
#ifndef BOARDGAMES_MANCALA_SOLVER_SOLVER_H
#define BOARDGAMES_MANCALA_SOLVER_SOLVER_H

#include "core/job.h"
#include "core/xoshiro.h"
#include "mancala/solver/memo.h"
#include "mancala/solver/search.h"

enum { MANCALA_DEALS = 15 };

/* How far a deal by level has come. Under a small memory limit, the memo would forget that. */
typedef struct mancala_grading {
    boardgames_xoshiro first_state; /* of the generator */
    int buckets;
    int stones;
    int graded;
    double progress;
    long grades[MANCALA_DEALS];
} mancala_grading;

/* The part of a call's progress that one question makes up. */
typedef struct mancala_share {
    double start;
    double size;
} mancala_share;

struct mancala_solver {
    size_t default_memory; /* read once, so that no table is dropped when a container is resized */
    size_t memory_limit;   /* of the last question; both are 0 before the first */
    bool can_go_on;
    mancala_memo *memo;
    mancala_endings endings;
    mancala_search search;
    mancala_grading grading;
};

size_t mancala_solver_memory_for(mancala_solver *solver, const boardgames_job *job);

/* As mancala_solver_difficulty(), within a job that has begun. */
boardgames_status mancala_solver_grade(double *bits, mancala_solver *solver,
                                       const mancala_game *game, boardgames_job *job,
                                       mancala_share share);

#endif
