/*
 * A line's length is the first floor plus its waste. If that waste is less than the two sides have
 * reached together, the line steps from a board of one side to a board of the other. The side that
 * stored its board later has seen that.
 */
#include "mancala/solver/proof/proof.h"

#include "core/min_max.h"

#include <stdlib.h>

enum { MOST_PROOF_STONES = 1 << 16 }; /* a fitted floor takes time in their square */

/* So each side makes about one pass for each move that the bound rises. */
static const int64_t pass_points = MANCALA_MOVE_POINTS / 2;

void mancala_proof_release(mancala_proof *proof)
{
    free(proof->fit.best);
    free(proof->fit.trial);
    free(proof->packing);
    mancala_side_release(&proof->forward);
    mancala_side_release(&proof->backward);
    *proof = (mancala_proof){0};
}

static boardgames_status start_sides(mancala_proof *proof, const mancala_problem *problem,
                                     size_t memory)
{
    proof->packing = mancala_packing_new(problem);
    if (!proof->packing)
        return BOARDGAMES_ERR_MEMORY;
    proof->forward =
        (mancala_side){.problem = problem, .floor = proof->fit.best, .packing = proof->packing};
    proof->backward = proof->forward;
    proof->forward.other = &proof->backward;
    proof->forward.direction = MANCALA_FORWARD;
    proof->forward.first_floor = proof->fit.first_floor;
    proof->backward.other = &proof->forward;
    proof->backward.direction = MANCALA_BACKWARD;
    boardgames_status status = mancala_side_start(&proof->forward, memory / 2);
    if (status == BOARDGAMES_OK)
        status = mancala_side_start(&proof->backward, memory / 2);
    if (status != BOARDGAMES_OK)
        mancala_proof_release(proof);
    proof->is_done = proof->forward.is_full;
    return status;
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
    return proof->fit.is_done ? start_sides(proof, problem, memory - fixed)
                              : mancala_fit_step(&proof->fit, problem);
}

/* Gives the side a pass to make, unless it is full or the other's pass will soon be enough. */
static bool aim(mancala_side *side, int64_t needed)
{
    const mancala_side *other = side->other;
    const bool is_soon = !other->is_full && other->work < 3 * side->work;
    const int64_t left = needed - side->reached - (is_soon ? other->goal : other->reached);
    if (side->goal == side->reached && left > 0)
        side->goal += left < pass_points * 3 / 2 ? left : pass_points;
    return !side->is_full && side->goal > side->reached;
}

/* The side that has worked less goes next, if it can. */
static boardgames_status search(mancala_proof *proof, int lower_bound, boardgames_helper *helper)
{
    /* The waste that raises the lower bound by one. */
    const int64_t needed = lower_bound * MANCALA_MOVE_POINTS - proof->fit.first_floor + 1;
    const bool is_forward_behind = proof->forward.work <= proof->backward.work;
    mancala_side *side = is_forward_behind ? &proof->forward : &proof->backward;
    if (!aim(side, needed))
        side = is_forward_behind ? &proof->backward : &proof->forward;
    proof->is_done = !aim(side, needed);
    return proof->is_done ? BOARDGAMES_OK : mancala_side_step(side, helper);
}

boardgames_status mancala_proof_step(mancala_proof *proof, const mancala_problem *problem,
                                     size_t memory, boardgames_helper *helper)
{
    mancala_solution *best = problem->best;
    const boardgames_status status =
        proof->packing ? search(proof, best->lower_bound, helper) : prepare(proof, problem, memory);

    const mancala_side *forward = &proof->forward;
    const mancala_side *backward = &proof->backward;
    proof->work = proof->fit.work + forward->work + backward->work;
    proof->fullness = (double)(forward->set.count + backward->set.count) /
                      (double)(2 * forward->max_capacity + 1);
    const int64_t points = proof->fit.first_floor + forward->reached + backward->reached;
    const int moves = (int)((points + MANCALA_MOVE_POINTS - 1) / MANCALA_MOVE_POINTS);
    best->lower_bound = boardgames_max(best->lower_bound, boardgames_min(moves, best->length));
    return status;
}

bool mancala_proof_end_line(const mancala_proof *proof, const int *board, int stones, int played)
{
    const mancala_side *side = &proof->backward;
    if (!side->least_waste || side->least_waste[stones] == MANCALA_NONE_REACHED)
        return false;
    uint64_t *packed = side->wanted.boards; /* idle between steps */
    mancala_pack(proof->packing, board, packed);
    const int left = mancala_set_find(&side->set, packed);
    mancala_solution *best = side->problem->best;
    if (left == MANCALA_NOT_IN_SET || played + left >= best->length)
        return false;
    best->length = played + left;
    mancala_side_trace(side, packed, left, best->moves + played);
    return true;
}
