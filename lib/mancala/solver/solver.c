#include "mancala/game.h"
#include "mancala/solver/bound.h"
#include "mancala/solver/search.h"

#include <stdlib.h>

enum { FIRST_EFFORT = 1 << 17, EFFORT_GROWTH = 4 };

struct mancala_solver {
    mancala_table table;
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
    if (solver)
        mancala_table_release(&solver->table);
    free(solver);
}

static int first_bound(const mancala_table *table, const mancala_game *game)
{
    const int by_rate =
        mancala_bound_by_rate(table, mancala_outline_of(game->stones, game->buckets));
    const int by_distance = mancala_bound_by_distance(game->stones, game->buckets);
    return boardgames_max(by_rate, by_distance);
}

/*
 * A small search goes first, since a good line prunes the proof. Against the clock, ever larger
 * ones follow, so that there is a good line whenever the time runs out.
 */
static boardgames_status improve(const mancala_problem *problem)
{
    const bool is_timed = problem->job->options.time_limit > 0;
    size_t effort = FIRST_EFFORT;
    boardgames_status status = boardgames_job_poll(problem->job, BOARDGAMES_CALLER);
    while (status == BOARDGAMES_OK && !mancala_solution_is_optimal(problem->best)) {
        status = mancala_search(problem, effort);
        if (effort >= problem->memory)
            break;
        effort = is_timed && effort < problem->memory / EFFORT_GROWTH ? effort * EFFORT_GROWTH
                                                                      : problem->memory;
    }
    return status == BOARDGAMES_ERR_LIMIT ? BOARDGAMES_OK : status;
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
    /* A little is left for what the allocator wastes. */
    const size_t limit = job.options.memory_limit - job.options.memory_limit / 16;
    const size_t memory = limit > sizeof *solver ? limit - sizeof *solver : 0;
    mancala_table_prepare(&solver->table, game->buckets, mancala_table_share(memory));

    mancala_solution *best = mancala_solution_greedy(game->stones, game->buckets);
    if (!best)
        return BOARDGAMES_ERR_MEMORY;
    best->lower_bound = first_bound(&solver->table, game);

    const boardgames_status status =
        improve(&(mancala_problem){game->stones, &solver->table, best, &job, memory});
    if (status != BOARDGAMES_OK) {
        mancala_solution_free(best);
        return status;
    }
    boardgames_job_finish(&job);
    *out = best;
    return BOARDGAMES_OK;
}
