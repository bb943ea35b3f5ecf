/* The handle, and the three questions about one position. */
#include "mancala/solver/solver.h"

#include "core/allocator.h"
#include "core/min_max.h"
#include "mancala/game.h"

#include <string.h>

/* Half is for the memo, and half for what the allocator wastes and, for a moment, an estimate. */
enum {
    MEMORY_PER_SPARE_BYTE = MANCALA_MEMORY_PER_MEMO_BYTE / 2,
    MEMORY_PER_ESTIMATE_BYTE = 4 * MEMORY_PER_SPARE_BYTE
};

static const mancala_share whole_call = {.start = 0, .size = 1};

boardgames_status mancala_solver_new(mancala_solver **out)
{
    if (!out)
        return BOARDGAMES_ERR_ARGUMENT;
    *out = boardgames_calloc(1, sizeof **out);
    return *out ? BOARDGAMES_OK : BOARDGAMES_ERR_MEMORY;
}

void mancala_solver_free(mancala_solver *solver)
{
    if (!solver)
        return;
    mancala_search_release(&solver->search);
    mancala_endings_release(&solver->endings);
    mancala_memo_release(&solver->memo);
    boardgames_free(solver);
}

bool mancala_solver_can_go_on(const mancala_solver *solver)
{
    return solver && solver->can_go_on;
}

size_t mancala_solver_memory_for(mancala_solver *solver, const boardgames_job *job)
{
    if (job->options.memory_limit > 0)
        return job->options.memory_limit;
    if (solver->default_memory == 0)
        solver->default_memory = boardgames_default_memory();
    return solver->default_memory;
}

static void drop_tables(mancala_solver *solver)
{
    mancala_search_release(&solver->search);
    mancala_endings_release(&solver->endings);
}

/* For a full heap. Tables go first, since positions hold answers. False if all is gone. */
static bool give_memory_back(mancala_solver *solver)
{
    if (solver->search.position)
        drop_tables(solver);
    else if (solver->memo && solver->memo->older)
        mancala_memo_release(&solver->memo->older);
    else
        return false;
    return true;
}

static void set_memory_limit(mancala_solver *solver, size_t limit)
{
    if (limit == solver->memory_limit)
        return;
    solver->memory_limit = limit;
    drop_tables(solver);
    for (mancala_memo *entry = solver->memo; entry; entry = entry->older)
        mancala_position_reopen(&entry->position);
}

static size_t search_memory(const mancala_solver *solver)
{
    const size_t spare = solver->memory_limit / MEMORY_PER_SPARE_BYTE + sizeof *solver;
    return solver->memory_limit - boardgames_min_size(spare, solver->memory_limit);
}

static bool is_unfinished(const mancala_search *search)
{
    return search->position && !mancala_is_settled(search->position, search->question);
}

/*
 * A position that is new to the search gets it at once. One that has lost it before waits until the
 * search has outlasted all that its own position has lost. So when positions are asked about by
 * turns, each turn is twice as long as the last, and every one is finished in the end.
 */
static bool must_wait(const mancala_position *position, const mancala_search *search)
{
    return position->lost_steps > 0 && is_unfinished(search) &&
           search->steps <= search->position->lost_steps;
}

static boardgames_status take_step(mancala_solver *solver, mancala_position *position,
                                   mancala_question question, int game_stones)
{
    mancala_search *search = &solver->search;
    if (search->position != position && !must_wait(position, search)) {
        if (is_unfinished(search))
            search->position->lost_steps += search->steps;
        mancala_search_start(search, position, &solver->endings, game_stones,
                             search_memory(solver));
    }
    if (search->position == position)
        search->question = question;
    return mancala_search_step(search);
}

/* NULL if memory ran out. */
static mancala_position *recall(mancala_solver *solver, const mancala_game *game)
{
    mancala_position *position = NULL;
    do
        position = mancala_memo_recall(&solver->memo, game->stones, game->buckets);
    while (!position && give_memory_back(solver));
    mancala_memo_trim(&solver->memo, solver->memory_limit, solver->search.position);
    return position;
}

/* Works until the question is settled or the time is up. Neither is a failure. */
static boardgames_status work_on(mancala_position **out, mancala_solver *solver,
                                 const mancala_game *game, mancala_question question,
                                 boardgames_job *job, mancala_share share)
{
    set_memory_limit(solver, mancala_solver_memory_for(solver, job));
    mancala_position *position = recall(solver, game);
    if (!position)
        return BOARDGAMES_ERR_MEMORY;
    *out = position;
    if (question.topic == MANCALA_ASK_COST && position->board[question.bucket] > 0)
        mancala_memo_recall_cost(solver->memo, position, question.bucket);

    /* However short the time limit, a call takes one step. */
    while (!mancala_is_settled(position, question)) {
        const boardgames_status status = take_step(solver, position, question, game->total);
        if (status != BOARDGAMES_OK)
            return status;
        if (solver->search.position == position)
            boardgames_job_advance(job, share.start +
                                            share.size * mancala_search_progress(&solver->search));
        if (boardgames_job_poll(job, BOARDGAMES_CALLER) != BOARDGAMES_OK)
            break;
    }
    solver->can_go_on = !mancala_is_settled(position, question);
    const bool is_cancelled = solver->can_go_on && job->status == BOARDGAMES_ERR_CANCELLED;
    return is_cancelled ? BOARDGAMES_ERR_CANCELLED : BOARDGAMES_OK;
}

static boardgames_status copy_best(mancala_solution **out, const mancala_position *position)
{
    const mancala_solution *best = position->best;
    *out = mancala_solution_new(best->length);
    if (!*out)
        return BOARDGAMES_ERR_MEMORY;
    memcpy(*out, best, sizeof *best + (size_t)best->length * sizeof *best->moves);
    return BOARDGAMES_OK;
}

boardgames_status mancala_solver_best_known(mancala_solution **out, mancala_solver *solver,
                                            const mancala_game *game)
{
    if (out)
        *out = NULL;
    if (!out || !solver || !game)
        return BOARDGAMES_ERR_ARGUMENT;
    const mancala_position *position = recall(solver, game);
    if (!position)
        return BOARDGAMES_ERR_MEMORY;
    while (copy_best(out, position) != BOARDGAMES_OK)
        if (!give_memory_back(solver))
            return BOARDGAMES_ERR_MEMORY;
    return BOARDGAMES_OK;
}

boardgames_status mancala_solver_solve(mancala_solution **out, mancala_solver *solver,
                                       const mancala_game *game, const boardgames_options *options)
{
    if (out)
        *out = NULL;
    if (solver)
        solver->can_go_on = false;
    if (!out || !solver || !game)
        return BOARDGAMES_ERR_ARGUMENT;

    boardgames_job job;
    boardgames_job_start(&job, options);
    mancala_position *position = NULL;
    const mancala_question question = {.topic = MANCALA_ASK_LINE};
    const boardgames_status status = work_on(&position, solver, game, question, &job, whole_call);
    if (status != BOARDGAMES_OK)
        return status;
    if (copy_best(out, position) != BOARDGAMES_OK) {
        solver->can_go_on = false;
        return BOARDGAMES_ERR_MEMORY;
    }
    return boardgames_job_end(&job, BOARDGAMES_OK);
}

/* For a cost that the work has left open. That work may have been on the later position itself. */
static boardgames_status narrow_cost(mancala_solver *solver, mancala_position *position,
                                     mancala_question question)
{
    mancala_memo_recall_cost(solver->memo, position, question.bucket);
    const mancala_cost cost = mancala_cost_of(position, question.bucket);
    boardgames_status status = BOARDGAMES_OK;
    if (!cost.is_estimated && cost.least != cost.most)
        status = mancala_estimate_cost(position, question.bucket,
                                       solver->memory_limit / MEMORY_PER_ESTIMATE_BYTE);
    solver->can_go_on = status == BOARDGAMES_OK && !mancala_is_settled(position, question);
    return status;
}

boardgames_status mancala_solver_move_cost(int *least, int *most, mancala_solver *solver,
                                           const mancala_game *game, int bucket,
                                           const boardgames_options *options)
{
    if (solver)
        solver->can_go_on = false;
    if (!least || !most || !solver || mancala_stones(game, bucket) < 0)
        return BOARDGAMES_ERR_ARGUMENT;
    if (mancala_is_over(game))
        return BOARDGAMES_ERR_STATE;

    boardgames_job job;
    boardgames_job_start(&job, options);
    mancala_position *position = NULL;
    const mancala_question question = {.topic = MANCALA_ASK_COST, .bucket = bucket};
    boardgames_status status = work_on(&position, solver, game, question, &job, whole_call);
    if (status == BOARDGAMES_OK && solver->can_go_on)
        status = narrow_cost(solver, position, question);
    if (status != BOARDGAMES_OK)
        return status;
    *least = *most = 1; /* for an empty bucket, which changes nothing */
    if (position->board[bucket] > 0) {
        const mancala_cost cost = mancala_cost_of(position, bucket);
        *least = boardgames_max(cost.least - position->best->length, 0);
        *most = cost.most - position->best->lower_bound;
    }
    return boardgames_job_end(&job, BOARDGAMES_OK);
}

boardgames_status mancala_solver_grade(double *bits, mancala_solver *solver,
                                       const mancala_game *game, boardgames_job *job,
                                       mancala_share share)
{
    mancala_position *position = NULL;
    const mancala_question question = {.topic = MANCALA_ASK_DIFFICULTY};
    const boardgames_status status = work_on(&position, solver, game, question, job, share);
    if (status != BOARDGAMES_OK)
        return status;
    if (position->difficulty.finding != MANCALA_EXACT)
        return BOARDGAMES_ERR_LIMIT;
    *bits = position->difficulty.bits;
    return BOARDGAMES_OK;
}

boardgames_status mancala_solver_difficulty(double *bits, mancala_solver *solver,
                                            const mancala_game *game,
                                            const boardgames_options *options)
{
    if (solver)
        solver->can_go_on = false;
    if (!bits || !solver || !game)
        return BOARDGAMES_ERR_ARGUMENT;
    if (mancala_is_over(game))
        return BOARDGAMES_ERR_STATE;

    boardgames_job job;
    boardgames_job_start(&job, options);
    return boardgames_job_end(&job, mancala_solver_grade(bits, solver, game, &job, whole_call));
}
