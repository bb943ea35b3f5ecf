#include "mancala/solver/proof/probe.h"

#include "core/allocator.h"

#include <math.h>

enum { PROBE_WORK_PER_STEP = 1 << 14, PROBE_BATCH = 64 };

typedef struct probe_child {
    uint64_t hash;
    double bits;
    bool must_be_ending; /* it wins in time only if the endings say so */
} probe_child;

/* Boards that wait while their slots in a set are prefetched. */
typedef struct probe_batch {
    size_t count;
    probe_child children[PROBE_BATCH];
    uint64_t boards[MANCALA_MAX_WORDS];
} probe_batch;

void mancala_probe_release(mancala_probe *probe)
{
    boardgames_free(probe->moves);
    mancala_set_release(&probe->row);
    mancala_set_release(&probe->next);
    *probe = (mancala_probe){0};
}

/* The bits of the sum of two chances. */
static double bits_of_either(double one, double other)
{
    return fmin(one, other) - log2(1 + exp2(-fabs(one - other)));
}

static void add_child(mancala_probe *probe, const uint64_t *board, const probe_child *child)
{
    const size_t count = probe->next.count;
    double *bits = mancala_set_add(&probe->next, board, child->hash);
    *bits = probe->next.count > count ? child->bits : bits_of_either(*bits, child->bits);
}

static bool ends_in_time(const mancala_probe *probe, const mancala_side *backward,
                         const uint64_t *board, uint64_t hash)
{
    const uint16_t *moves = mancala_set_find(&backward->set, board, hash);
    return moves && probe->played + 1 + *moves == probe->length;
}

static void add_children(mancala_probe *probe, const mancala_side *backward, probe_batch *batch)
{
    for (size_t i = 0; i < batch->count; i++) {
        const probe_child *child = &batch->children[i];
        const uint64_t *board = batch->boards + i * probe->next.words;
        if (!child->must_be_ending || ends_in_time(probe, backward, board, child->hash))
            add_child(probe, board, child);
    }
    batch->count = 0;
}

/* A board that wins in so many moves, and wastes less than this, is among the endings. */
static int64_t covered_waste(const mancala_side *backward, int moves)
{
    if (moves == 0)
        return INT64_MAX;
    return moves > MANCALA_MOST_SIDE_MOVES ? 0 : backward->reached;
}

static void play_from(mancala_probe *probe, const mancala_side *backward, const uint64_t *packed,
                      double bits, probe_batch *batch)
{
    const mancala_floor *floor = backward->floor;
    const size_t words = probe->next.words;
    int board[MANCALA_MAX_BUCKETS];
    mancala_unpack(backward->packing, packed, board);
    const int count = mancala_list_after(&floor->weights, board, floor->buckets, probe->moves);
    bits += log2(count);
    const int left = probe->length - probe->played - 1;
    const int64_t covered = covered_waste(backward, left);

    for (int i = 0; i < count; i++) {
        const mancala_neighbour *move = &probe->moves[i];
        const int64_t height = mancala_floor_of(floor, move->stones, move->credit);
        const int64_t spare = left * MANCALA_MOVE_POINTS - height;
        const bool must_be_ending = spare < covered;
        if (must_be_ending && !mancala_side_may_hold(backward, move->stones, height, spare))
            continue;

        uint64_t *child = batch->boards + batch->count * words;
        mancala_packed_move(backward->packing, packed, move, MANCALA_FORWARD, child);
        const mancala_set *set = must_be_ending ? &backward->set : &probe->next;
        batch->children[batch->count] =
            (probe_child){mancala_set_hash(set, child), bits, must_be_ending};
        batch->count++;
        if (batch->count == PROBE_BATCH || (batch->count + 1) * words > MANCALA_MAX_WORDS)
            add_children(probe, backward, batch);
    }
}

/* The last row holds just the empty board. */
static void end_row(mancala_probe *probe)
{
    const mancala_set used = probe->row;
    probe->row = probe->next;
    probe->next = used;
    mancala_set_clear(&probe->next);
    probe->place = 0;
    probe->played++;
    probe->is_done = probe->played == probe->length;
    if (probe->is_done) {
        uint64_t board[MANCALA_MAX_WORDS];
        probe->bits = *(const double *)mancala_set_read(&probe->row, 0, board);
    }
}

/* A side has more fixed memory than this, so the subtraction is safe once the endings are ready. */
static boardgames_status start_probe(mancala_probe *probe, const mancala_endings *endings)
{
    const size_t fixed = ((size_t)endings->buckets + 1) * sizeof *probe->moves;
    probe->row = mancala_set_within((endings->side_memory - fixed) / 2, endings->packing->words,
                                    sizeof(double));
    probe->next = probe->row;
    probe->moves = boardgames_malloc(fixed);
    return probe->moves ? BOARDGAMES_OK : BOARDGAMES_ERR_MEMORY;
}

static bool has_room_to_play(const mancala_probe *probe, int buckets)
{
    return mancala_set_has_room(&probe->next, PROBE_BATCH + (size_t)buckets);
}

boardgames_status mancala_probe_step(mancala_probe *probe, const mancala_position *position,
                                     mancala_endings *endings)
{
    const int buckets = position->buckets;
    if (endings->stage != MANCALA_ENDINGS_READY)
        return BOARDGAMES_ERR_LIMIT;
    if (!probe->moves)
        return start_probe(probe, endings);
    if (!has_room_to_play(probe, buckets))
        return mancala_set_prepare(&probe->next);

    const mancala_side *backward = &endings->backward;
    uint64_t board[MANCALA_MAX_WORDS] = {0};
    probe_batch batch = {0};
    if (probe->played == 0) {
        mancala_pack(endings->packing, position->board, board);
        play_from(probe, backward, board, 0, &batch);
    }
    const uint64_t end = endings->served + PROBE_WORK_PER_STEP / endings->packing->words;
    for (; probe->place < probe->row.count; probe->place++) {
        if (endings->served >= end || !has_room_to_play(probe, buckets))
            break;
        const double *bits = mancala_set_read(&probe->row, probe->place, board);
        play_from(probe, backward, board, *bits, &batch);
        endings->served += (uint64_t)buckets;
    }
    add_children(probe, backward, &batch);
    if (probe->place == probe->row.count)
        end_row(probe);
    return BOARDGAMES_OK;
}
