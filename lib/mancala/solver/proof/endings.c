#include "mancala/solver/proof/endings.h"

#include "core/allocator.h"
#include "mancala/solver/proof/shape.h"

enum { FLOOR_WORK_PER_STEP = 1 << 16 };

/* A probe gains from each pass as soon as it is over, so these are short. */
#define PROBE_PASS_POINTS (MANCALA_MOVE_POINTS / 4)

/*
 * A floor for many more stones serves the board badly. So does one that counts much less on cleared
 * buckets, and that weight changes fast with about one stone to a bucket.
 */
static bool is_near(int buckets, int stones, int more_stones)
{
    const double most_change = 0.2;
    const double change = mancala_shape_for(buckets, stones).cleared -
                          mancala_shape_for(buckets, more_stones).cleared;
    return more_stones <= 2 * stones && change <= most_change;
}

bool mancala_endings_suit(const mancala_endings *endings, const mancala_position *position)
{
    return endings->buckets == position->buckets && endings->stones >= position->stones &&
           is_near(position->buckets, position->stones, endings->stones);
}

/* Whoever steps back through a game will soon ask about more stones still. */
int mancala_endings_next_stones(const mancala_endings *endings, const mancala_position *position,
                                int game_stones)
{
    int stones = position->stones;
    if (endings->buckets != position->buckets || endings->stones >= stones)
        return stones;
    while (stones < game_stones && is_near(position->buckets, position->stones, stones + 1))
        stones++;
    return stones;
}

void mancala_endings_start(mancala_endings *endings, int buckets, int stones, size_t memory)
{
    mancala_endings_release(endings);
    endings->buckets = buckets;
    endings->stones = stones;
    const size_t fixed = mancala_floor_bytes(stones) + mancala_packing_bytes(buckets, stones);
    if (fixed > memory || !mancala_floor_is_affordable(stones, mancala_shape_for(buckets, stones)))
        return;
    endings->stage = MANCALA_ENDINGS_UNBUILT;
    endings->side_memory = (memory - fixed) / 2;
}

void mancala_endings_release(mancala_endings *endings)
{
    boardgames_free(endings->floor);
    boardgames_free(endings->packing);
    mancala_side_release(&endings->backward);
    *endings = (mancala_endings){0};
}

static boardgames_status start_floor(mancala_endings *endings, mancala_shape shape)
{
    boardgames_free(endings->floor);
    endings->floor = mancala_floor_new(endings->buckets, endings->stones, shape);
    return endings->floor ? BOARDGAMES_OK : BOARDGAMES_ERR_MEMORY;
}

static boardgames_status start_backward(mancala_endings *endings)
{
    if (!endings->packing)
        endings->packing = mancala_packing_new(endings->buckets, endings->stones);
    if (!endings->packing)
        return BOARDGAMES_ERR_MEMORY;
    const boardgames_status status = mancala_side_start_backward(
        &endings->backward, endings->floor, endings->packing, endings->side_memory);
    if (status == BOARDGAMES_ERR_MEMORY)
        return status;
    endings->stage = status == BOARDGAMES_OK ? MANCALA_ENDINGS_READY : MANCALA_ENDINGS_UNUSABLE;
    return BOARDGAMES_OK;
}

static boardgames_status build(mancala_endings *endings)
{
    mancala_floor *floor = endings->floor;
    if (!floor)
        return start_floor(endings, mancala_shape_for(endings->buckets, endings->stones));
    if (!floor->is_sound)
        return start_floor(endings, mancala_distance_shape());
    if (floor->known == endings->stones)
        return start_backward(endings);
    const uint64_t end = endings->work + FLOOR_WORK_PER_STEP;
    while (endings->work < end && floor->known < endings->stones)
        endings->work += (uint64_t)mancala_floor_extend(floor);
    return BOARDGAMES_OK;
}

void mancala_endings_lend(mancala_endings *endings)
{
    endings->work = 0;
    endings->served = 0;
    endings->least_work = 0;
}

void mancala_endings_aim_to_double(mancala_endings *endings)
{
    endings->least_work = endings->work + endings->backward.work + 1;
}

bool mancala_endings_are_due(const mancala_endings *endings)
{
    const mancala_side *backward = &endings->backward;
    if (endings->stage != MANCALA_ENDINGS_READY)
        return endings->stage == MANCALA_ENDINGS_UNBUILT;
    if (!mancala_set_is_searchable(&backward->set))
        return true;
    return !backward->is_full &&
           (endings->work < endings->served || endings->work < endings->least_work);
}

boardgames_status mancala_endings_grow(mancala_endings *endings)
{
    if (endings->stage == MANCALA_ENDINGS_UNBUILT)
        return build(endings);
    mancala_side_aim(&endings->backward, PROBE_PASS_POINTS);
    return mancala_endings_meet(endings, NULL, NULL);
}

boardgames_status mancala_endings_meet(mancala_endings *endings, mancala_side *forward,
                                       mancala_position *position)
{
    const uint64_t work_before = endings->backward.work;
    const boardgames_status status = mancala_side_step(&endings->backward, forward, position);
    endings->work += endings->backward.work - work_before;
    return status;
}

uint16_t *mancala_endings_finish_line(mancala_endings *endings, mancala_position *position,
                                      const int *board, int stones, int played)
{
    mancala_side *backward = &endings->backward;
    if (!mancala_set_is_searchable(&backward->set) || backward->least_waste[stones] == INT64_MAX)
        return NULL;
    uint64_t packed[MANCALA_MAX_WORDS];
    mancala_pack(endings->packing, board, packed);
    const int left = mancala_side_moves(backward, packed);
    uint16_t *line = left >= 0 ? mancala_offer_line(position, played + left) : NULL;
    if (line)
        mancala_side_trace(backward, packed, left, line + played);
    return line;
}
