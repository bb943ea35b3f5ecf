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
    STONES_PER_SPARE = 4,        /* a floor suits boards that lack up to one in so many stones */
    MOST_WORK_AHEAD = 3 /* a pass that has cost this many times the other side is not soon over */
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

void mancala_proof_turn_to(mancala_proof *proof, const mancala_problem *problem)
{
    const mancala_floor *floor = proof->backward.floor;
    if (proof->backward.least_waste && floor->buckets == problem->buckets &&
        problem->stones <= floor->known &&
        problem->stones >= floor->known - floor->known / STONES_PER_SPARE) {
        mancala_side_release(&proof->forward);
        proof->is_done = false;
        proof->is_inherited = true;
        proof->work = 0;
    } else {
        mancala_proof_release(proof);
    }
}

static boardgames_status start_side(mancala_proof *proof, mancala_side *side, int direction,
                                    const mancala_problem *first, uint16_t horizon)
{
    *side = (mancala_side){proof->fit.best,
                           proof->packing,
                           direction,
                           horizon,
                           mancala_first_floor(proof->fit.best, first),
                           .work = side->work};
    const boardgames_status status = mancala_side_start(side, first, proof->side_memory);
    proof->is_done = status == BOARDGAMES_ERR_LIMIT;
    return proof->is_done ? BOARDGAMES_OK : status;
}

/* A step towards a floor and a backward side. */
static boardgames_status prepare(mancala_proof *proof, const mancala_problem *problem,
                                 size_t memory)
{
    const size_t fixed = 2 * mancala_floor_bytes(problem) + mancala_packing_bytes(problem);
    proof->is_done =
        fixed > memory || (problem->buckets > 2 && problem->stones > MOST_PROOF_STONES);
    if (proof->is_done)
        return BOARDGAMES_OK;
    if (!proof->fit.is_done) {
        const boardgames_status status = mancala_fit_step(&proof->fit, problem);
        proof->work = proof->fit.work;
        return status;
    }

    if (!proof->packing)
        proof->packing = mancala_packing_new(problem);
    if (!proof->packing)
        return BOARDGAMES_ERR_MEMORY;
    proof->side_memory = (memory - fixed) / 2;
    static const int no_stones[MANCALA_MAX_BUCKETS] = {0};
    const mancala_problem won = {.buckets = problem->buckets, .board = no_stones};
    return start_side(proof, &proof->backward, MANCALA_BACKWARD, &won,
                      (uint16_t)boardgames_min(problem->best->length, UINT16_MAX));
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
    const int lower_bound = problem->best->lower_bound;
    const int64_t needed = lower_bound * MANCALA_MOVE_POINTS - proof->forward.first_floor + 1;
    mancala_side *sides[] = {&proof->forward, &proof->backward};
    int next = proof->forward.work > proof->backward.work;
    if (!aim(sides[next], sides[!next], needed))
        next = !next;
    proof->is_done =
        lower_bound > proof->backward.horizon || !aim(sides[next], sides[!next], needed);
    if (proof->is_done)
        return BOARDGAMES_OK;
    const uint64_t work = sides[next]->work;
    const boardgames_status status = mancala_side_step(sides[next], sides[!next], problem);
    proof->work += sides[next]->work - work;
    return status;
}

static void raise_bound(mancala_proof *proof, mancala_problem *problem)
{
    /* An inherited side may have passed the problem's board before there was a forward one. */
    mancala_proof_end_line(proof, problem, problem->board, problem->stones, 0);
    const int64_t points =
        proof->forward.first_floor + proof->forward.reached + proof->backward.reached;
    const int moves = (int)((points + MANCALA_MOVE_POINTS - 1) / MANCALA_MOVE_POINTS);
    mancala_offer_bound(problem, boardgames_min(moves, proof->backward.horizon + 1));
}

boardgames_status mancala_proof_step(mancala_proof *proof, mancala_problem *problem, size_t memory)
{
    mancala_side *forward = &proof->forward;
    mancala_side *backward = &proof->backward;
    boardgames_status status = BOARDGAMES_OK;
    if (!backward->least_waste) {
        status = prepare(proof, problem, memory);
        mancala_offer_bound(
            problem, (int)((proof->fit.highest + MANCALA_MOVE_POINTS - 1) / MANCALA_MOVE_POINTS));
    } else if (!mancala_set_is_searchable(&backward->set)) {
        status = mancala_set_prepare(&backward->set);
    } else if (!forward->least_waste) {
        status = start_side(proof, forward, MANCALA_FORWARD, problem, backward->horizon);
    } else if (!mancala_set_is_searchable(&forward->set)) {
        status = mancala_set_prepare(&forward->set);
    } else {
        status = search(proof, problem);
    }
    if (forward->least_waste && mancala_set_is_searchable(&backward->set))
        raise_bound(proof, problem);
    /* A floor of the problem's own may succeed where another's has failed. */
    if (proof->is_done && proof->is_inherited)
        mancala_proof_release(proof);
    return status;
}

boardgames_status mancala_proof_deepen(mancala_proof *proof, mancala_problem *problem,
                                       size_t memory)
{
    mancala_side *side = &proof->backward;
    if (!side->least_waste)
        return prepare(proof, problem, memory);
    if (side->goal == side->reached)
        side->goal += PASS_POINTS;
    return mancala_side_step(side, NULL, problem);
}

uint16_t *mancala_proof_end_line(mancala_proof *proof, mancala_problem *problem, const int *board,
                                 int stones, int played)
{
    mancala_side *side = &proof->backward;
    if (!mancala_set_is_searchable(&side->set) || side->least_waste[stones] == MANCALA_NONE_REACHED)
        return NULL;
    uint64_t packed[MANCALA_MAX_WORDS];
    mancala_pack(proof->packing, board, packed);
    const int left = mancala_side_moves(side, packed);
    uint16_t *line = left >= 0 ? mancala_offer_line(problem, played + left) : NULL;
    if (line)
        mancala_side_trace(side, packed, left, line + played);
    return line;
}
