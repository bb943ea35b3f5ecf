#include "mancala/solver/search.h"

#include <stdlib.h>

enum {
    MEMORY_PER_BEAM_BYTE = 8,
    WIDE_GAP = 8,               /* the proof will not soon close more moves than this, ... */
    QUICK_PROOF_WORK = 1 << 21, /* ... nor half as many after this much work, ... */
    BEAM_PER_PROOF_WORK = 4,    /* ... so the beam gets most of the work, ... */
    PROOF_PER_BEAM_WORK = 12    /* ... until the gap is no wider */
};

/* Drops all that is of no use for another position. */
static void leave_problem(mancala_search *search)
{
    free(search->greedy.line);
    search->greedy = (mancala_greedy){0};
    free(search->beam.pass);
    search->beam = (mancala_beam){0};
    mancala_chance_release(&search->chance);
    search->problem = NULL;
}

void mancala_search_release(mancala_search *search)
{
    leave_problem(search);
    mancala_proof_release(&search->proof);
}

static void turn_to(mancala_search *search, mancala_problem *problem)
{
    if (search->problem != problem) {
        leave_problem(search);
        mancala_proof_turn_to(&search->proof, problem);
        search->problem = problem;
    }
}

static int gap_of(const mancala_problem *problem)
{
    return problem->best->length - problem->best->lower_bound;
}

static boardgames_status step(mancala_search *search)
{
    mancala_problem *problem = search->problem;
    mancala_proof *proof = &search->proof;
    mancala_beam *beam = &search->beam;
    const size_t beam_memory = search->memory / MEMORY_PER_BEAM_BYTE;
    if (gap_of(problem) == 0)
        return mancala_chance_step(&search->chance, proof, problem, search->memory - beam_memory);
    if (!search->greedy.is_done)
        return mancala_greedy_step(&search->greedy, problem);

    const bool is_wide =
        gap_of(problem) > (proof->work < QUICK_PROOF_WORK ? WIDE_GAP : WIDE_GAP / 2);
    const uint64_t beam_cost =
        is_wide ? beam->work / BEAM_PER_PROOF_WORK : beam->work * PROOF_PER_BEAM_WORK;
    const boardgames_status status =
        !beam->is_done && (proof->is_done || beam_cost < proof->work)
            ? mancala_beam_step(beam, problem, beam_memory, proof)
            : mancala_proof_step(proof, problem, search->memory - beam_memory);
    problem->best->is_exhausted = beam->is_done && proof->is_done;
    return status;
}

/* Reports the share of the proof's memory that is full. */
static boardgames_status poll(const mancala_proof *proof, boardgames_job *job)
{
    const mancala_set *backward = &proof->backward.set;
    boardgames_job_advance(job, (double)(proof->forward.set.count + backward->count) /
                                    (double)(2 * backward->max_capacity + 1));
    return boardgames_job_poll(job, BOARDGAMES_CALLER);
}

boardgames_status mancala_search_solve(mancala_search *search, mancala_problem *problem,
                                       boardgames_job *job)
{
    boardgames_status status = BOARDGAMES_OK;
    /* However short the time limit, a call takes one step. */
    while (status == BOARDGAMES_OK && !mancala_solution_is_final(problem->best)) {
        turn_to(search, problem);
        status = step(search);
        if (poll(&search->proof, job) != BOARDGAMES_OK)
            break;
    }
    return job->status == BOARDGAMES_ERR_CANCELLED ? BOARDGAMES_ERR_CANCELLED : status;
}

static bool is_hopeless(const mancala_search *search)
{
    const mancala_proof *proof = &search->proof;
    return gap_of(search->problem) > 0 &&
           (search->problem->best->is_exhausted || proof->is_done ||
            (proof->work >= QUICK_PROOF_WORK && gap_of(search->problem) > 12));
}

boardgames_status mancala_search_grade(double *bits, mancala_search *search,
                                       mancala_problem *problem, boardgames_job *job)
{
    turn_to(search, problem);
    while (!search->chance.is_done) {
        boardgames_status status = is_hopeless(search) ? BOARDGAMES_ERR_LIMIT : step(search);
        if (status == BOARDGAMES_OK)
            status = poll(&search->proof, job);
        if (status != BOARDGAMES_OK)
            return status;
    }
    if (job->status == BOARDGAMES_ERR_CANCELLED)
        return BOARDGAMES_ERR_CANCELLED;
    *bits = search->chance.bits;
    return BOARDGAMES_OK;
}
