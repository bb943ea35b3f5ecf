/*
 * A line's length is the first floor plus its waste. If that waste is less than the two sides have
 * reached together, the line steps from a board of one side to a board of the other. The side that
 * stored its board later has seen that.
 */
#include "mancala/solver/proof/proof.h"

#include "core/min_max.h"

#include <stdlib.h>

enum {
    MOST_PROOF_STONES = 1 << 16, /* a fitted floor takes time in their square */
    MOST_WORK_AHEAD =
        3 /* a pass is not soon over once its side has done this many times the work */
};

/* So each side makes about one pass for each move that the bound rises. */
#define PASS_POINTS (MANCALA_MOVE_POINTS / 2)
#define MOST_PASS_POINTS (PASS_POINTS * 3 / 2)
_Static_assert(MOST_PASS_POINTS <= MANCALA_MOVE_POINTS, "a side's goal must stay within a move");

void mancala_proof_release(mancala_proof *proof)
{
    free(proof->fit.best);
    free(proof->fit.trial);
    free(proof->packing);
    mancala_side_release(&proof->forward);
    mancala_side_release(&proof->backward);
    *proof = (mancala_proof){0};
}

static boardgames_status start_sides(mancala_proof *proof, const mancala_problem *problem)
{
    proof->packing = mancala_packing_new(problem);
    if (!proof->packing)
        return BOARDGAMES_ERR_MEMORY;
    proof->backward = (mancala_side){.floor = proof->fit.best,
                                     .packing = proof->packing,
                                     .direction = MANCALA_BACKWARD,
                                     .horizon = (uint16_t)problem->best->length};
    proof->forward = proof->backward;
    proof->forward.direction = MANCALA_FORWARD;
    proof->forward.first_floor = proof->fit.first_floor;
    boardgames_status status = mancala_side_start(&proof->forward, problem, proof->side_memory);
    if (status == BOARDGAMES_OK)
        status = mancala_side_start(&proof->backward, problem, proof->side_memory);
    if (status != BOARDGAMES_OK)
        mancala_proof_release(proof);
    proof->is_done = status == BOARDGAMES_ERR_LIMIT;
    return proof->is_done ? BOARDGAMES_OK : status;
}

static boardgames_status prepare(mancala_proof *proof, const mancala_problem *problem,
                                 size_t memory)
{
    const size_t fixed = 2 * mancala_floor_bytes(problem) + mancala_packing_bytes(problem);
    proof->is_done = fixed > memory ||
                     (problem->buckets > 2 && problem->stones > MOST_PROOF_STONES) ||
                     problem->best->length > UINT16_MAX;
    if (proof->is_done)
        return BOARDGAMES_OK;
    proof->side_memory = (memory - fixed) / 2;
    return proof->fit.is_done ? start_sides(proof, problem)
                              : mancala_fit_step(&proof->fit, problem);
}

/* Gives the side a pass to make, unless it is full or the other's pass will soon be enough. */
static bool aim(mancala_side *side, const mancala_side *other, int64_t needed)
{
    const bool is_soon = !other->is_full && other->work < MOST_WORK_AHEAD * side->work;
    const int64_t left = needed - side->reached - (is_soon ? other->goal : other->reached);
    if (side->goal == side->reached && left > 0)
        side->goal += left < MOST_PASS_POINTS ? left : PASS_POINTS;
    return !side->is_full && side->goal > side->reached;
}

/* The side that has worked less goes next, if it can. */
static boardgames_status search(mancala_proof *proof, mancala_problem *problem)
{
    /* The waste that raises the lower bound by one. */
    const int64_t needed =
        problem->best->lower_bound * MANCALA_MOVE_POINTS - proof->fit.first_floor + 1;
    mancala_side *const sides[] = {&proof->forward, &proof->backward};
    int next = proof->forward.work > proof->backward.work;
    if (!aim(sides[next], sides[!next], needed))
        next = !next;
    proof->is_done = !aim(sides[next], sides[!next], needed);
    return proof->is_done ? BOARDGAMES_OK : mancala_side_step(sides[next], sides[!next], problem);
}

boardgames_status mancala_proof_step(mancala_proof *proof, mancala_problem *problem, size_t memory)
{
    const boardgames_status status =
        proof->packing ? search(proof, problem) : prepare(proof, problem, memory);
    const int64_t points =
        proof->fit.first_floor + proof->forward.reached + proof->backward.reached;
    mancala_offer_bound(problem, (int)((points + MANCALA_MOVE_POINTS - 1) / MANCALA_MOVE_POINTS));
    return status;
}

boardgames_status mancala_proof_probe(mancala_proof *proof, mancala_probe *probe,
                                      mancala_problem *problem, size_t memory)
{
    mancala_side *backward = &proof->backward;
    if (!proof->packing)
        return proof->is_done ? BOARDGAMES_ERR_LIMIT : prepare(proof, problem, memory);
    mancala_side_release(&proof->forward);
    /* The further the backward side reaches, the less the probe must play. */
    if (mancala_set_is_searchable(&backward->set) &&
        (backward->is_full || backward->work >= proof->forward.work))
        return mancala_probe_step(probe, problem, backward, proof->side_memory,
                                  &proof->forward.work);
    if (backward->goal == backward->reached)
        backward->goal += PASS_POINTS / 2;
    return mancala_side_step(backward, NULL, problem);
}
