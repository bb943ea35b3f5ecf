/*
 * A line's length is the first floor plus its waste. If that waste is less than the two sides have
 * reached together, the line steps from a board of one side to a board of the other. The side that
 * stored its board later has seen that.
 */
#include "mancala/solver/proof/proof.h"

/*
 * These keep the endings from getting far ahead of the forward side. They may begin a pass while
 * their work is under the first multiple of that side's, and go on with one under the second.
 */
enum { LEAD_TO_BEGIN = 2, LEAD_TO_FINISH = 6 };

/* So each side makes about one pass for each move that the bound rises. */
#define PASS_POINTS (MANCALA_MOVE_POINTS / 2)

void mancala_proof_release(mancala_proof *proof)
{
    mancala_side_release(&proof->forward);
    *proof = (mancala_proof){0};
}

static boardgames_status start_forward(mancala_proof *proof, mancala_position *position,
                                       const mancala_endings *endings)
{
    const boardgames_status status = mancala_side_start_forward(
        &proof->forward, endings->floor, endings->packing, position, endings->side_memory);
    proof->is_done = status == BOARDGAMES_ERR_LIMIT;
    return proof->is_done ? BOARDGAMES_OK : status;
}

/* No winning line costs fewer points. The endings count once the first board has looked there. */
static int64_t proven_points(const mancala_side *forward, const mancala_side *backward)
{
    if (forward->reached == 0)
        return forward->first_floor;
    return forward->first_floor + forward->reached + backward->reached;
}

/*
 * The two sides share the work. Endings that grew for earlier positions begin no pass until the
 * forward side has caught up with all of that. Half a pass proves nothing, so a pass is finished
 * first, unless it is far longer than this position needs.
 */
static bool do_endings_go_next(const mancala_side *forward, const mancala_endings *endings)
{
    const mancala_side *backward = &endings->backward;
    if (forward->is_full || backward->is_full)
        return forward->is_full;
    if (forward->reached == 0 || mancala_side_is_in_pass(forward))
        return false;
    if (mancala_side_is_in_pass(backward))
        return endings->work < LEAD_TO_FINISH * forward->work;
    const uint64_t allowed = LEAD_TO_BEGIN * forward->work;
    return endings->work < allowed && backward->work < allowed;
}

static boardgames_status search_both_ways(mancala_proof *proof, mancala_position *position,
                                          mancala_endings *endings)
{
    mancala_side *forward = &proof->forward;
    mancala_side *backward = &endings->backward;
    proof->is_done = forward->is_full && backward->is_full;
    if (proof->is_done)
        return BOARDGAMES_OK;

    /* The passes stop just where they raise the bound. */
    const int64_t needed =
        position->best->lower_bound * MANCALA_MOVE_POINTS + 1 - proven_points(forward, backward);
    if (do_endings_go_next(forward, endings)) {
        mancala_side_aim(backward, needed < PASS_POINTS ? needed : PASS_POINTS);
        return mancala_endings_meet(endings, forward, position);
    }
    /* The short pass comes first, while the side is small and quick to scan. */
    mancala_side_aim(forward, (needed - 1) % PASS_POINTS + 1);
    const uint64_t work_before = forward->work;
    const boardgames_status status = mancala_side_step(forward, backward, position);
    endings->served += forward->work - work_before;
    return status;
}

boardgames_status mancala_proof_step(mancala_proof *proof, mancala_position *position,
                                     mancala_endings *endings)
{
    proof->is_done = endings->stage == MANCALA_ENDINGS_UNUSABLE ||
                     position->best->length > MANCALA_MOST_SIDE_MOVES;
    if (proof->is_done)
        return BOARDGAMES_OK;
    if (endings->stage == MANCALA_ENDINGS_UNBUILT)
        return mancala_endings_grow(endings);

    const bool has_started = proof->forward.floor != NULL;
    const boardgames_status status = has_started ? search_both_ways(proof, position, endings)
                                                 : start_forward(proof, position, endings);
    const int64_t points = proven_points(&proof->forward, &endings->backward);
    mancala_offer_bound(position, (int)((points + MANCALA_MOVE_POINTS - 1) / MANCALA_MOVE_POINTS));
    return status;
}
