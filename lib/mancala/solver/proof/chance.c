/*
 * Plays every move at once, a row of boards at a time, and drops the boards that can no longer win
 * in the fewest. The chances are kept as bits, since on a long line they would underflow.
 */
#include "mancala/solver/proof/chance.h"

#include <math.h>
#include <stdlib.h>

enum { CHANCE_WORK_PER_STEP = 1 << 15 };

void mancala_chance_release(mancala_chance *chance)
{
    free(chance->moves);
    mancala_set_release(&chance->rows[0]);
    mancala_set_release(&chance->rows[1]);
    *chance = (mancala_chance){0};
}

static void add_chance(mancala_set *row, const uint64_t *board, double bits)
{
    const size_t count = row->count;
    double *total = mancala_set_add(row, board, mancala_set_hash(row, board));
    *total = row->count > count ? bits : fmin(*total, bits) - log2(1 + exp2(-fabs(*total - bits)));
}

/* At first the floor rules boards out. Once little waste is left, the backward side knows them all.
 */
static void play_from(mancala_chance *chance, const mancala_side *backward, int moves_left)
{
    const mancala_floor *floor = backward->floor;
    uint64_t packed[MANCALA_MAX_WORDS];
    int board[MANCALA_MAX_BUCKETS];
    const double *so_far =
        mancala_set_read(&chance->rows[chance->played % 2], chance->place, packed);
    mancala_unpack(backward->packing, packed, board);
    const int count = mancala_list_after(&floor->weights, board, floor->buckets, chance->moves);
    const double bits = *so_far + log2(count);
    const int64_t known_waste = moves_left <= backward->horizon ? backward->reached : 0;

    for (const mancala_neighbour *move = chance->moves; move < chance->moves + count; move++) {
        const int64_t spare =
            moves_left * MANCALA_MOVE_POINTS - mancala_floor_of(floor, move->stones, move->credit);
        if (spare < known_waste && spare < backward->least_waste[move->stones])
            continue;
        uint64_t next[MANCALA_MAX_WORDS];
        mancala_packed_move(backward->packing, packed, move, MANCALA_FORWARD, next);
        if (spare >= known_waste || mancala_side_moves(backward, next) == moves_left)
            add_chance(&chance->rows[(chance->played + 1) % 2], next, bits);
    }
}

static boardgames_status start_rows(mancala_chance *chance, mancala_proof *proof)
{
    const size_t fixed = ((size_t)proof->packing->buckets + 1) * sizeof *chance->moves;
    mancala_side_release(&proof->forward);
    chance->rows[0] = chance->rows[1] =
        mancala_set_within((proof->side_memory - fixed) / 2, proof->packing->words, sizeof(double));
    chance->moves = malloc(fixed);
    return chance->moves ? BOARDGAMES_OK : BOARDGAMES_ERR_MEMORY;
}

boardgames_status mancala_chance_step(mancala_chance *chance, mancala_proof *proof,
                                      mancala_problem *problem, size_t memory)
{
    const mancala_side *backward = &proof->backward;
    if (!backward->least_waste && proof->is_done)
        return BOARDGAMES_ERR_LIMIT;
    if (backward->least_waste && !chance->moves)
        return start_rows(chance, proof);
    if (!mancala_set_is_searchable(&backward->set) ||
        (!backward->is_full && backward->work < chance->work))
        return mancala_proof_deepen(proof, problem, memory);

    const size_t buckets = (size_t)problem->buckets;
    const uint64_t end = chance->work + CHANCE_WORK_PER_STEP / proof->packing->words;
    for (; chance->work < end && !chance->is_done; chance->work += buckets) {
        mancala_set *row = &chance->rows[chance->played % 2];
        mancala_set *next = &chance->rows[(chance->played + 1) % 2];
        uint64_t packed[MANCALA_MAX_WORDS];
        if (row->count == 0) {
            if (!mancala_set_has_room(row, 1))
                return mancala_set_prepare(row);
            mancala_pack(proof->packing, problem->board, packed);
            add_chance(row, packed, 0);
        }
        if (chance->played == problem->best->length) {
            memset(packed, 0, sizeof packed);
            chance->bits =
                *(const double *)mancala_set_find(row, packed, mancala_set_hash(row, packed));
            chance->is_done = true;
        } else if (!mancala_set_has_room(next, buckets)) {
            return mancala_set_prepare(next);
        } else {
            play_from(chance, backward, problem->best->length - chance->played - 1);
            if (++chance->place == row->count) {
                mancala_set_clear(row);
                chance->place = 0;
                chance->played++;
            }
        }
    }
    return BOARDGAMES_OK;
}
