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
    MOST_MEMO_BYTES = 1 << 20,  /* a new position is compared with all of it */
    DEALS = 15,
    GRADES_PER_BIT = 100
};

struct mancala_solver {
    size_t memory_limit;
    int first_board[MANCALA_MAX_BUCKETS]; /* of the last game */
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
    mancala_memo_trim(&solver->memo, 0, NULL);
    free(solver);
}

static void start_job(boardgames_job *job, mancala_solver *solver,
                      const boardgames_options *options)
{
    boardgames_job_start(job, options);
    const size_t limit = job->options.memory_limit;
    if (limit == solver->memory_limit)
        return;
    solver->memory_limit = limit;
    mancala_search_release(&solver->search);
    const size_t usable = limit - limit / MEMORY_PER_SPARE_BYTE;
    solver->search.memory = usable > sizeof *solver ? usable - sizeof *solver : 0;
    for (mancala_memo *position = solver->memo; position; position = position->older)
        position->problem.best->is_exhausted = false;
}

/* The game's position, or NULL if memory ran out. Any other game is forgotten. */
static mancala_problem *position_of(mancala_solver *solver, const mancala_game *game)
{
    mancala_problem *problem = mancala_memo_recall(&solver->memo, game->stones, game->buckets);
    if (!problem)
        return NULL;
    const size_t board_bytes = (size_t)game->buckets * sizeof *game->first_board;
    size_t kept =
        boardgames_min_size(solver->memory_limit / MEMORY_PER_SPARE_BYTE / 2, MOST_MEMO_BYTES);
    if (memcmp(solver->first_board, game->first_board, board_bytes) != 0) {
        memcpy(solver->first_board, game->first_board, board_bytes);
        kept = 0;
        if (solver->search.problem != problem)
            mancala_search_release(&solver->search);
    }
    mancala_memo_trim(&solver->memo->older, kept, solver->search.problem);
    return problem;
}

boardgames_status mancala_solver_solve(mancala_solution **out, mancala_solver *solver,
                                       const mancala_game *game, const boardgames_options *options)
{
    if (out)
        *out = NULL;
    if (!out || !solver || !game)
        return BOARDGAMES_ERR_ARGUMENT;

    boardgames_job job;
    start_job(&job, solver, options);
    mancala_problem *problem = position_of(solver, game);
    const boardgames_status status =
        problem ? mancala_search_solve(&solver->search, problem, &job) : BOARDGAMES_ERR_MEMORY;
    if (status != BOARDGAMES_OK)
        return status;
    const mancala_solution *best = problem->best;
    *out = mancala_solution_new(best->length);
    if (!*out)
        return BOARDGAMES_ERR_MEMORY;
    memcpy(*out, best, sizeof *best + (size_t)best->length * sizeof *best->moves);
    boardgames_job_finish(&job);
    return BOARDGAMES_OK;
}

/* Solves a position, then any child that was begun, then this child, as far as time allows. */
static boardgames_status solve_child(mancala_problem **child, mancala_solver *solver,
                                     mancala_problem *parent, int bucket, boardgames_job *job)
{
    mancala_search *search = &solver->search;
    boardgames_status status = mancala_search_solve(search, parent, job);
    if (status == BOARDGAMES_OK && search->problem &&
        mancala_move_between(parent, search->problem) >= 0)
        status = mancala_search_solve(search, search->problem, job);
    if (status != BOARDGAMES_OK)
        return status;

    int board[MANCALA_MAX_BUCKETS];
    memcpy(board, parent->board, (size_t)parent->buckets * sizeof *board);
    mancala_sow(board, parent->buckets, bucket);
    *child = mancala_memo_recall(&solver->memo, board, parent->buckets);
    if (!*child)
        return BOARDGAMES_ERR_MEMORY;
    const bool is_busy =
        search->problem &&
        (search->problem == parent || mancala_move_between(parent, search->problem) >= 0) &&
        !mancala_solution_is_final(search->problem->best);
    return is_busy ? BOARDGAMES_OK : mancala_search_solve(search, *child, job);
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
    start_job(&job, solver, options);
    if (game->stones[bucket] == 0) {
        if (job.status == BOARDGAMES_ERR_CANCELLED)
            return BOARDGAMES_ERR_CANCELLED;
        *least = *most = 1;
    } else {
        mancala_problem *parent = position_of(solver, game);
        mancala_problem *child = NULL;
        const boardgames_status status =
            parent ? solve_child(&child, solver, parent, bucket, &job) : BOARDGAMES_ERR_MEMORY;
        if (status != BOARDGAMES_OK)
            return status;
        *least = boardgames_max(0, 1 + child->best->lower_bound - parent->best->length);
        *most = 1 + child->best->length - parent->best->lower_bound;
    }
    boardgames_job_finish(&job);
    return BOARDGAMES_OK;
}

static boardgames_status grade(double *bits, mancala_solver *solver, const mancala_game *game,
                               boardgames_job *job)
{
    mancala_problem *problem = position_of(solver, game);
    return problem ? mancala_search_grade(bits, &solver->search, problem, job)
                   : BOARDGAMES_ERR_MEMORY;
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
    start_job(&job, solver, options);
    const boardgames_status status = grade(bits, solver, game, &job);
    if (status == BOARDGAMES_OK)
        boardgames_job_finish(&job);
    return status;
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
    start_job(&job, solver, options);
    mancala_game *deals[DEALS] = {0};
    long grades[DEALS] = {0};
    boardgames_status status = BOARDGAMES_OK;
    for (int i = 0; i < DEALS && status == BOARDGAMES_OK; i++) {
        double bits = 0;
        boardgames_job_advance(&job, (double)i / DEALS);
        status = mancala_new(&deals[i], buckets, stones, rng);
        if (status == BOARDGAMES_OK)
            status = grade(&bits, solver, deals[i], &job);
        grades[i] = lround(bits * GRADES_PER_BIT);
    }
    for (int i = 0; i < DEALS; i++) {
        if (status == BOARDGAMES_OK && rank_of(grades, i) == ranks[level])
            *out = deals[i];
        else
            mancala_free(deals[i]);
    }
    if (status == BOARDGAMES_OK)
        boardgames_job_finish(&job);
    return status;
}
