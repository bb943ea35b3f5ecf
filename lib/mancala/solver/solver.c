/*
 * Each method works in steps of a few milliseconds and keeps its own state, so a call can stop
 * between any two steps and the next can go on from there.
 */
#include "core/job.h"
#include "core/min_max.h"
#include "mancala/game.h"
#include "mancala/solver/beam/beam.h"
#include "mancala/solver/first_line/first_line.h"
#include "mancala/solver/proof/proof.h"
#include "mancala/sow.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOVES_PER_POLL = 1 << 12,
    WIDE_GAP = 8,               /* the proof will not soon close more moves than this, ... */
    QUICK_PROOF_WORK = 1 << 21, /* ... nor half as many after this much work, ... */
    BEAM_PER_PROOF_WORK = 4,    /* ... so the beam gets most of the work, ... */
    PROOF_PER_BEAM_WORK = 12    /* ... until the gap is no wider */
};

struct mancala_solver {
    mancala_problem problem;
    size_t memory_limit;
    mancala_greedy greedy;
    mancala_beam beam;
    mancala_proof proof;
};

boardgames_status mancala_solver_new(mancala_solver **out)
{
    if (!out)
        return BOARDGAMES_ERR_ARGUMENT;
    *out = calloc(1, sizeof **out);
    return *out ? BOARDGAMES_OK : BOARDGAMES_ERR_MEMORY;
}

static void drop_searches(mancala_solver *solver)
{
    free(solver->greedy.line);
    solver->greedy = (mancala_greedy){0};
    free(solver->beam.pass);
    solver->beam = (mancala_beam){0};
    mancala_proof_release(&solver->proof);
}

void mancala_solver_free(mancala_solver *solver)
{
    if (!solver)
        return;
    drop_searches(solver);
    free(solver->problem.best);
    free(solver);
}

/* How many moves of the best line lead to the game's position, or -1 if it is not on that line. */
static int moves_along_line(const mancala_problem *problem, const mancala_game *game,
                            boardgames_job *job)
{
    if (problem->buckets != game->buckets)
        return -1;
    int board[MANCALA_MAX_BUCKETS];
    const size_t size = (size_t)game->buckets * sizeof *board;
    memcpy(board, problem->board, size);
    int extra = problem->stones - (game->total - game->goal);
    for (int played = 0; extra >= 0; played++) {
        if (extra == 0 && memcmp(board, game->stones, size) == 0)
            return played;
        if ((played + 1) % MOVES_PER_POLL == 0 &&
            boardgames_job_poll(job, BOARDGAMES_CALLER) != BOARDGAMES_OK)
            break;
        extra -= mancala_sow(board, game->buckets, problem->best->moves[played]);
    }
    return -1;
}

static boardgames_status set_problem(mancala_solver *solver, const mancala_game *game,
                                     boardgames_job *job)
{
    mancala_problem *problem = &solver->problem;
    const int played = moves_along_line(problem, game, job);
    if (played == 0)
        return BOARDGAMES_OK;
    drop_searches(solver);
    const int stones = game->total - game->goal;
    mancala_solution *best = played > 0 ? mancala_solution_after(problem->best, played)
                                        : mancala_sweep(game->stones, game->buckets, stones);
    if (!best)
        return BOARDGAMES_ERR_MEMORY;
    free(problem->best);
    *problem = (mancala_problem){.buckets = game->buckets, .stones = stones, .best = best};
    memcpy(problem->board, game->stones, (size_t)game->buckets * sizeof *game->stones);
    best->lower_bound =
        boardgames_max(best->lower_bound, mancala_rough_bound(game->stones, game->buckets, stones));
    return BOARDGAMES_OK;
}

static bool has_work_left(const mancala_solver *solver)
{
    return !mancala_solution_is_optimal(solver->problem.best) &&
           !(solver->greedy.is_done && solver->beam.is_done && solver->proof.is_done);
}

static boardgames_status step(mancala_solver *solver, boardgames_helper *helper)
{
    mancala_problem *problem = &solver->problem;
    if (!solver->greedy.is_done)
        return mancala_greedy_step(&solver->greedy, problem);

    /* The memory budget. A sixteenth is left for what the allocator wastes. */
    const size_t usable = solver->memory_limit - solver->memory_limit / 16;
    const size_t memory = usable > sizeof *solver ? usable - sizeof *solver : 0;
    const size_t beam_memory = memory / 8;

    const mancala_proof *proof = &solver->proof;
    const int gap = problem->best->length - problem->best->lower_bound;
    const bool is_wide = gap > (proof->work < QUICK_PROOF_WORK ? WIDE_GAP : WIDE_GAP / 2);
    const uint64_t beam_cost =
        is_wide ? solver->beam.work / BEAM_PER_PROOF_WORK : solver->beam.work * PROOF_PER_BEAM_WORK;
    if (!solver->beam.is_done && (proof->is_done || beam_cost < proof->work))
        return mancala_beam_step(&solver->beam, problem, beam_memory, proof);
    return mancala_proof_step(&solver->proof, problem, memory - beam_memory, helper);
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
    if (job.options.memory_limit != solver->memory_limit)
        drop_searches(solver);
    solver->memory_limit = job.options.memory_limit;

    boardgames_status status = set_problem(solver, game, &job);
    boardgames_helper helper = {0};
    /* However short the time limit, a call takes one step. */
    while (status == BOARDGAMES_OK && has_work_left(solver)) {
        status = step(solver, job.options.threads > 1 ? &helper : NULL);
        boardgames_job_advance(&job, solver->proof.fullness);
        if (boardgames_job_poll(&job, BOARDGAMES_CALLER) != BOARDGAMES_OK)
            break;
    }
    boardgames_helper_stop(&helper);
    if (job.status == BOARDGAMES_ERR_CANCELLED)
        return BOARDGAMES_ERR_CANCELLED;
    if (status != BOARDGAMES_OK)
        return status;
    *out = mancala_solution_after(solver->problem.best, 0);
    if (!*out)
        return BOARDGAMES_ERR_MEMORY;
    boardgames_job_finish(&job);
    return BOARDGAMES_OK;
}
