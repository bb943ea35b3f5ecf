#include "mancala/solver/search.h"

#include "core/min_max.h"

#include <math.h>
#include <stdlib.h>

enum {
    MEMORY_PER_BEAM_BYTE = 8,
    WIDE_GAP = 8,               /* the proof will not soon close more moves than this, ... */
    QUICK_PROOF_WORK = 1 << 21, /* ... nor half as many after this much work, ... */
    BEAM_PER_PROOF_WORK = 4,    /* ... so the beam gets most of the work, ... */
    PROOF_PER_BEAM_WORK = 12,   /* ... until the gap is no wider */
    PROBES_PER_COST = 3         /* all but the last are hasty, and most often find the line */
};

void mancala_search_release(mancala_search *search)
{
    free(search->greedy.line);
    free(search->beam.pass);
    mancala_proof_release(&search->proof);
    mancala_probe_release(&search->probe);
    *search = (mancala_search){0};
}

static int gap_of(const mancala_search *search)
{
    return search->problem->best->length - search->problem->best->lower_bound;
}

static size_t proof_memory(const mancala_search *search)
{
    return search->memory - search->memory / MEMORY_PER_BEAM_BYTE;
}

mancala_cost mancala_search_cost(const mancala_search *search, int bucket)
{
    const bool is_empty = search->problem->board[bucket] == 0; /* a move that changes nothing */
    if (is_empty || (gap_of(search) == 0 && bucket == search->problem->best->moves[0]))
        return (mancala_cost){.least = is_empty, .is_exact = true, .is_final = true};
    return search->costs[bucket];
}

static void note_cost(mancala_cost *cost, const mancala_probe *probe, bool has_won)
{
    cost->is_exact = has_won;
    cost->is_final = has_won || !probe->is_done;
    if (!cost->is_final && ++cost->misses == PROBES_PER_COST)
        *cost = (mancala_cost){.least = cost->least + 1};
}

static void note_answer(mancala_search *search)
{
    const mancala_probe *probe = &search->probe;
    const mancala_question *question = &probe->question;
    if (question->buckets != 0) {
        for (int i = 0; i < MANCALA_PROBE_BUCKETS; i++)
            if (question->buckets >> i & 1)
                note_cost(&search->costs[question->first + i], probe, probe->winners >> i & 1);
    } else if (gap_of(search) == 0) {
        search->is_graded = true;
        search->bits = probe->is_done ? probe->bits : -1;
    } else {
        search->problem->best->is_exhausted = true;
        if (probe->is_done && probe->bits < 0)
            mancala_offer_bound(search->problem, question->length + 1);
    }
}

/* A probe that was begun is finished first, so that questions asked by turns all get answers. */
static boardgames_status ask(mancala_search *search, mancala_question question)
{
    mancala_probe *probe = &search->probe;
    if (probe->question.length == 0)
        probe->question = question;
    const boardgames_status status =
        mancala_proof_probe(&search->proof, probe, search->problem, proof_memory(search));
    if (!probe->is_done && status != BOARDGAMES_ERR_LIMIT)
        return status;
    note_answer(search);
    mancala_probe_release(probe);
    return BOARDGAMES_OK;
}

/* Neighbouring buckets lead to many of the same boards, so the open ones go on in step. */
static mancala_question question_for(const mancala_search *search, int wanted)
{
    const mancala_problem *problem = search->problem;
    mancala_question question = {.length = problem->best->length};
    if (wanted == MANCALA_WANT_DIFFICULTY)
        return question;
    const mancala_cost *cost = &search->costs[wanted];
    question.length += cost->least;
    question.haste = (PROBES_PER_COST - 1 - cost->misses) * MANCALA_MOVE_POINTS / PROBES_PER_COST;
    question.first = wanted - wanted % MANCALA_PROBE_BUCKETS;
    const int end = boardgames_min(problem->buckets, question.first + MANCALA_PROBE_BUCKETS);
    for (int i = question.first; i < end; i++)
        if (!mancala_search_cost(search, i).is_final)
            question.buckets |= (uint64_t)1 << (i - question.first);
    return question;
}

static boardgames_status improve(mancala_search *search)
{
    mancala_problem *problem = search->problem;
    mancala_proof *proof = &search->proof;
    mancala_beam *beam = &search->beam;
    if (!search->greedy.is_done)
        return mancala_greedy_step(&search->greedy, problem);

    const uint64_t work = mancala_proof_work(proof);
    const bool is_wide = gap_of(search) > (work < QUICK_PROOF_WORK ? WIDE_GAP : WIDE_GAP / 2);
    const uint64_t beam_cost =
        is_wide ? beam->work / BEAM_PER_PROOF_WORK : beam->work * PROOF_PER_BEAM_WORK;
    if (!beam->is_done && (proof->is_done || beam_cost < work))
        return mancala_beam_step(beam, problem, search->memory - proof_memory(search),
                                 &proof->backward);
    if (!proof->is_done)
        return mancala_proof_step(proof, problem, proof_memory(search));

    /* A probe stores less than a side, so it may still rule out one last length. */
    if (gap_of(search) == 1)
        return ask(search, (mancala_question){.length = problem->best->lower_bound});
    problem->best->is_exhausted = true;
    return BOARDGAMES_OK;
}

/* Each side must bridge half of the gap. True if the lines that long far outnumber its boards. */
static bool is_hopeless(const mancala_search *search)
{
    const int choices = boardgames_min(search->problem->buckets, search->problem->stones);
    return search->proof.is_done || (mancala_proof_work(&search->proof) > QUICK_PROOF_WORK &&
                                     pow(choices, gap_of(search) / 2.0) > (double)search->memory);
}

static bool is_settled(const mancala_search *search, int wanted)
{
    if (gap_of(search) > 0 && search->problem->best->is_exhausted)
        return true;
    if (wanted == MANCALA_WANT_DIFFICULTY)
        return gap_of(search) > 0 ? is_hopeless(search) : search->is_graded;
    return wanted == MANCALA_WANT_LINE ? gap_of(search) == 0
                                       : mancala_search_cost(search, wanted).is_final;
}

boardgames_status mancala_search_run(mancala_search *search, int wanted, boardgames_job *job)
{
    const mancala_set *forward = &search->proof.forward.set;
    const mancala_set *backward = &search->proof.backward.set;
    /* However short the time limit, a call takes one step. */
    while (!is_settled(search, wanted)) {
        const boardgames_status status =
            gap_of(search) > 0 ? improve(search) : ask(search, question_for(search, wanted));
        if (status != BOARDGAMES_OK)
            return status;
        boardgames_job_advance(job, (double)(forward->count + backward->count) /
                                        (double)(2 * backward->max_capacity + 1));
        if (boardgames_job_poll(job, BOARDGAMES_CALLER) != BOARDGAMES_OK)
            break;
    }
    return job->status == BOARDGAMES_ERR_CANCELLED ? BOARDGAMES_ERR_CANCELLED : BOARDGAMES_OK;
}
