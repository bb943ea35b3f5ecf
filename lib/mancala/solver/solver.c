/* The handle, and the four questions that it answers. */
#include "core/min_max.h"
#include "mancala/game.h"
#include "mancala/solver/memo.h"
#include "mancala/solver/search.h"
#include "mancala/sow.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MEMORY_PER_SPARE_BYTE = 16, /* half for the memo, and half for what the allocator wastes */
    MOST_MEMO_BYTES = 1 << 17,  /* a new position is compared with all of it */
    DEALS = 15,
    GRADES_PER_BIT = 100
};

struct mancala_solver {
    size_t memory_limit;
    mancala_memo *memo;
    mancala_search search;
};

boardgames_status mancala_solver_new(mancala_solver **out)
{
    if (!out)
        return BOARDGAMES_ERR_ARGUMENT;
    *out = calloc(1, sizeof **out);
    return *out ? BOARDGAMES_OK : BOARDGAMES_ERR_MEMORY;
}

void mancala_solver_free(mancala_solver *solver)
{
    if (!solver)
        return;
    mancala_search_release(&solver->search);
    mancala_memo_trim(&solver->memo, 0);
    free(solver);
}

/* Turns the search to the game's position, unless it is there, and goes on with it. */
static boardgames_status work_on(mancala_solver *solver, const mancala_game *game, int wanted,
                                 boardgames_job *job)
{
    const size_t limit = job->options.memory_limit;
    if (limit != solver->memory_limit) {
        solver->memory_limit = limit;
        mancala_search_release(&solver->search);
        for (const mancala_memo *position = solver->memo; position; position = position->older)
            position->problem.best->is_exhausted = false;
    }

    mancala_problem *problem = mancala_memo_recall(&solver->memo, game->stones, game->buckets);
    if (!problem)
        return BOARDGAMES_ERR_MEMORY;
    if (problem != solver->search.problem) {
        mancala_search_release(&solver->search);
        const size_t spare = limit / MEMORY_PER_SPARE_BYTE;
        mancala_memo_trim(&solver->memo->older, boardgames_min_size(spare / 2, MOST_MEMO_BYTES));
        solver->search.problem = problem;
        solver->search.memory = limit - boardgames_min_size(spare + sizeof *solver, limit);
    }
    return mancala_search_run(&solver->search, wanted, job);
}

boardgames_status mancala_solver_solve(mancala_solution **out, mancala_solver *solver,
                                       const mancala_game *game, const boardgames_options *options)
{
    if (out)
        *out = NULL;
    if (!out || !solver || !game)
        return BOARDGAMES_ERR_ARGUMENT;

    boardgames_job job;
    boardgames_job_start(&job, options);
    const boardgames_status status = work_on(solver, game, MANCALA_WANT_LINE, &job);
    if (status != BOARDGAMES_OK)
        return status;
    const mancala_solution *best = solver->search.problem->best;
    *out = mancala_solution_new(best->length);
    if (!*out)
        return BOARDGAMES_ERR_MEMORY;
    memcpy(*out, best, sizeof *best + (size_t)best->length * sizeof *best->moves);
    return boardgames_job_end(&job, BOARDGAMES_OK);
}

/* The length of a line that starts with this bucket, by no search. */
static int length_by(const mancala_problem *problem, int bucket)
{
    if (problem->best->moves[0] == bucket)
        return problem->best->length;
    int board[MANCALA_MAX_BUCKETS];
    memcpy(board, problem->board, (size_t)problem->buckets * sizeof *board);
    const int scored = mancala_sow(board, problem->buckets, bucket);
    return 1 + mancala_play_in_order(board, problem->buckets, problem->stones - scored, NULL);
}

boardgames_status mancala_solver_move_cost(int *least, int *most, mancala_solver *solver,
                                           const mancala_game *game, int bucket,
                                           const boardgames_options *options)
{
    if (!least || !most || !solver || mancala_stones(game, bucket) < 0)
        return BOARDGAMES_ERR_ARGUMENT;
    if (mancala_is_over(game))
        return BOARDGAMES_ERR_STATE;

    boardgames_job job;
    boardgames_job_start(&job, options);
    const boardgames_status status = work_on(solver, game, bucket, &job);
    if (status != BOARDGAMES_OK)
        return status;
    const mancala_problem *problem = solver->search.problem;
    const mancala_cost cost = mancala_search_cost(&solver->search, bucket);
    *least = cost.least;
    *most = cost.is_exact ? cost.least : length_by(problem, bucket) - problem->best->lower_bound;
    return boardgames_job_end(&job, BOARDGAMES_OK);
}

static boardgames_status grade(double *bits, mancala_solver *solver, const mancala_game *game,
                               boardgames_job *job)
{
    const boardgames_status status = work_on(solver, game, MANCALA_WANT_DIFFICULTY, job);
    if (status != BOARDGAMES_OK)
        return status;
    if (!solver->search.is_graded || solver->search.bits < 0)
        return BOARDGAMES_ERR_LIMIT;
    *bits = solver->search.bits;
    return BOARDGAMES_OK;
}

boardgames_status mancala_solver_difficulty(double *bits, mancala_solver *solver,
                                            const mancala_game *game,
                                            const boardgames_options *options)
{
    if (!bits || !solver || !game)
        return BOARDGAMES_ERR_ARGUMENT;
    if (mancala_is_over(game))
        return BOARDGAMES_ERR_STATE;

    boardgames_job job;
    boardgames_job_start(&job, options);
    return boardgames_job_end(&job, grade(bits, solver, game, &job));
}

/* How many deals come before this one, by grade and then in the order dealt. */
static int rank_of(const long grades[DEALS], int deal)
{
    int rank = 0;
    for (int i = 0; i < DEALS; i++)
        rank += grades[i] < grades[deal] || (grades[i] == grades[deal] && i < deal);
    return rank;
}

boardgames_status mancala_solver_deal(mancala_game **out, mancala_solver *solver, int buckets,
                                      int stones, mancala_level level, boardgames_rng *rng,
                                      const boardgames_options *options)
{
    static const int ranks[] = {
        [MANCALA_EASY] = 0, [MANCALA_MEDIUM] = DEALS / 2, [MANCALA_HARD] = DEALS - 1};
    if (out)
        *out = NULL;
    if (!out || !solver || stones < 1 || (unsigned)level > MANCALA_HARD)
        return BOARDGAMES_ERR_ARGUMENT;

    boardgames_job job;
    boardgames_job_start(&job, options);
    mancala_game *deals[DEALS] = {0};
    long grades[DEALS] = {0};
    boardgames_status status = BOARDGAMES_OK;
    for (int i = 0; i < DEALS && status == BOARDGAMES_OK; i++) {
        double bits = 0;
        boardgames_job_advance(&job, (double)i / (double)DEALS);
        status = mancala_new(&deals[i], buckets, stones, rng);
        if (status == BOARDGAMES_OK)
            status = grade(&bits, solver, deals[i], &job);
        grades[i] = lround(bits * (double)GRADES_PER_BIT);
    }
    for (int i = 0; i < DEALS; i++) {
        if (status == BOARDGAMES_OK && rank_of(grades, i) == ranks[level])
            *out = deals[i];
        else
            mancala_free(deals[i]);
    }
    return boardgames_job_end(&job, status);
}
