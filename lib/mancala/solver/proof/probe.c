#include "mancala/solver/proof/probe.h"

#include <math.h>
#include <stdlib.h>

enum { PROBE_WORK_PER_STEP = 1 << 14, PROBE_BATCH = 64 };

typedef union probe_origin {
    uint64_t buckets; /* the first moves that lead to a board */
    double bits;      /* of the chance of reaching it, which on a long line would underflow */
} probe_origin;

/* Boards that wait for their slots to come from memory. */
typedef struct probe_batch {
    size_t count;
    struct probe_child {
        uint64_t hash;
        probe_origin origin;
        bool must_end; /* it wins in time only if the backward side says so */
    } children[PROBE_BATCH];
    uint64_t boards[MANCALA_MAX_WORDS];
} probe_batch;

void mancala_probe_release(mancala_probe *probe)
{
    free(probe->moves);
    mancala_set_release(&probe->row);
    mancala_set_release(&probe->next);
    *probe = (mancala_probe){0};
}

static void add_child(mancala_probe *probe, const uint64_t *board, const struct probe_child *child)
{
    const size_t count = probe->next.count;
    probe_origin *held = mancala_set_add(&probe->next, board, child->hash);
    if (probe->next.count > count)
        *held = child->origin;
    else if (probe->question.buckets != 0)
        held->buckets |= child->origin.buckets;
    else
        held->bits = fmin(held->bits, child->origin.bits) -
                     log2(1 + exp2(-fabs(held->bits - child->origin.bits)));
}

static void add_children(mancala_probe *probe, const mancala_side *backward, probe_batch *batch)
{
    for (size_t i = 0; i < batch->count; i++) {
        const struct probe_child *child = &batch->children[i];
        const uint64_t *board = batch->boards + i * probe->next.words;
        if (child->must_end) {
            const uint16_t *ending = mancala_set_find(&backward->set, board, child->hash);
            if (!ending || probe->played + 1 + *ending != probe->question.length)
                continue;
        }
        if (child->must_end && probe->question.buckets != 0)
            probe->winners |= child->origin.buckets;
        else
            add_child(probe, board, child);
    }
    batch->count = 0;
}

static void play_from(mancala_probe *probe, const mancala_side *backward, const uint64_t *packed,
                      probe_origin origin, probe_batch *batch)
{
    const mancala_question *question = &probe->question;
    const mancala_floor *floor = backward->floor;
    int board[MANCALA_MAX_BUCKETS];
    mancala_unpack(backward->packing, packed, board);
    const int count = mancala_list_after(&floor->weights, board, floor->buckets, probe->moves);
    if (question->buckets == 0)
        origin.bits += log2(count);
    const int left = question->length - probe->played - 1;
    /* The backward side holds every board that wins in time with less waste than this. */
    const int64_t known =
        left == 0 ? INT64_MAX
                  : question->haste + (left <= backward->horizon ? backward->reached : 0);

    for (const mancala_neighbour *move = probe->moves; move < probe->moves + count; move++) {
        if (probe->played == 0 && question->buckets != 0) {
            const unsigned bit = (unsigned)(move->bucket - question->first);
            origin.buckets =
                bit < MANCALA_PROBE_BUCKETS ? question->buckets & (uint64_t)1 << bit : 0;
        }
        const int64_t height = mancala_floor_of(floor, move->stones, move->credit);
        const int64_t spare = left * MANCALA_MOVE_POINTS - height;
        const bool must_end = spare < known;
        if (must_end && !mancala_side_may_hold(backward, move->stones, height, spare))
            continue;
        uint64_t *next = batch->boards + batch->count * probe->next.words;
        mancala_packed_move(backward->packing, packed, move, MANCALA_FORWARD, next);
        batch->children[batch->count++] = (struct probe_child){
            mancala_set_hash(must_end ? &backward->set : &probe->next, next), origin, must_end};
        if (batch->count == PROBE_BATCH ||
            (batch->count + 1) * probe->next.words > MANCALA_MAX_WORDS)
            add_children(probe, backward, batch);
    }
}

static void end_row(mancala_probe *probe)
{
    const mancala_set used = probe->row;
    probe->row = probe->next;
    probe->next = used;
    mancala_set_clear(&probe->next);
    probe->place = 0;
    probe->is_done = ++probe->played == probe->question.length || probe->row.count == 0;
    uint64_t won[MANCALA_MAX_WORDS];
    if (probe->is_done && probe->row.count > 0)
        probe->bits = ((const probe_origin *)mancala_set_read(&probe->row, 0, won))->bits;
}

boardgames_status mancala_probe_step(mancala_probe *probe, const mancala_problem *problem,
                                     const mancala_side *backward, size_t memory, uint64_t *work)
{
    const size_t buckets = (size_t)problem->buckets;
    const size_t words = backward->packing->words;
    if (!probe->moves) {
        const size_t fixed = (buckets + 1) * sizeof *probe->moves;
        probe->row = probe->next =
            mancala_set_within((memory - fixed) / 2, words, sizeof(probe_origin));
        probe->bits = -1;
        probe->moves = malloc(fixed);
        return probe->moves ? BOARDGAMES_OK : BOARDGAMES_ERR_MEMORY;
    }
    if (!mancala_set_has_room(&probe->next, PROBE_BATCH + buckets))
        return mancala_set_prepare(&probe->next);

    uint64_t packed[MANCALA_MAX_WORDS] = {0};
    probe_batch batch;
    batch.count = 0;
    if (probe->played == 0) {
        mancala_pack(backward->packing, problem->board, packed);
        play_from(probe, backward, packed, (probe_origin){.bits = 0}, &batch);
    }
    for (const uint64_t end = *work + PROBE_WORK_PER_STEP / words;
         *work < end && probe->place < probe->row.count &&
         mancala_set_has_room(&probe->next, PROBE_BATCH + buckets);) {
        const probe_origin *origin = mancala_set_read(&probe->row, probe->place++, packed);
        const bool is_needed =
            probe->question.buckets == 0 || (origin->buckets & ~probe->winners) != 0;
        if (is_needed)
            play_from(probe, backward, packed, *origin, &batch);
        *work += is_needed ? buckets : 1;
    }
    add_children(probe, backward, &batch);
    if (probe->place == probe->row.count)
        end_row(probe);
    return BOARDGAMES_OK;
}
