#include "mancala/solver/proof/side.h"

#include "core/carver.h"
#include "core/min_max.h"

#include <stdlib.h>

enum {
    BATCH_BOARDS = 64,
    LEAST_BOARDS_PER_SCAN = 16, /* a scan takes these and ... */
    SCANS_PER_PASS = 8,         /* ... a share of the set, so that neither side runs far ahead */
    MOST_WORK_PER_SCAN = 1 << 17,
    MOST_BYTES_PER_SCAN = 1 << 20,
    MEMORY_PER_FLOOR_WORD = 1024,
    MOST_FLOOR_WORDS = 1 << 14 /* more would not stay in the cache */
};

static size_t lay_out_side(mancala_side *side, void *base)
{
    const int most_neighbours = side->floor->buckets + 1;
    const int listed = BATCH_BOARDS + most_neighbours;
    const size_t board_bytes = side->packing->words * sizeof(uint64_t);
    boardgames_carver from = {base, 0};
    side->least_waste = boardgames_carve(&from, side->floor->known + 1, sizeof(int64_t));
    side->floors = boardgames_carve(&from, (double)side->floor_bits / 64, sizeof(uint64_t));
    side->neighbours = boardgames_carve(&from, most_neighbours, sizeof(mancala_neighbour));
    side->found.boards = boardgames_carve(&from, listed, board_bytes);
    side->wanted.boards = boardgames_carve(&from, listed, board_bytes);
    side->found.hashes = boardgames_carve(&from, listed, sizeof(uint64_t));
    side->wanted.hashes = boardgames_carve(&from, listed, sizeof(uint64_t));
    side->found.moves = boardgames_carve(&from, listed, sizeof(uint16_t));
    side->wanted.moves = boardgames_carve(&from, listed, sizeof(uint16_t));
    return (size_t)from.used;
}

static inline void note_board(mancala_side *side, int stones, int64_t floor, int64_t waste)
{
    const size_t bit = mancala_floor_bit(side, floor);
    side->floors[bit / 64] |= (uint64_t)1 << bit % 64;
    if (waste < side->least_waste[stones])
        side->least_waste[stones] = waste;
}

boardgames_status mancala_side_start(mancala_side *side, const mancala_problem *problem,
                                     size_t memory)
{
    mancala_set *set = &side->set;
    side->floor_bits =
        64 * boardgames_min_size(memory / MEMORY_PER_FLOOR_WORD + 1, MOST_FLOOR_WORDS);
    const size_t fixed = lay_out_side(side, NULL);
    *set = mancala_set_within(memory > fixed ? memory - fixed : 0, side->packing->words,
                              sizeof(uint16_t));
    boardgames_status status = BOARDGAMES_OK;
    while (status == BOARDGAMES_OK && !mancala_set_has_room(set, 1))
        status = mancala_set_prepare(set);
    void *block = status == BOARDGAMES_OK ? malloc(fixed) : NULL;
    if (!block) {
        mancala_set_release(set);
        return status == BOARDGAMES_OK ? BOARDGAMES_ERR_MEMORY : status;
    }

    lay_out_side(side, block);
    const bool is_forward = side->direction == MANCALA_FORWARD;
    for (int stones = 0; stones <= problem->stones; stones++)
        side->least_waste[stones] = MANCALA_NONE_REACHED;
    memset(side->floors, 0, side->floor_bits / 8);
    note_board(side, is_forward ? problem->stones : 0, side->first_floor, 0);
    uint64_t board[MANCALA_MAX_WORDS] = {0};
    if (is_forward)
        mancala_pack(side->packing, problem->board, board);
    *(uint16_t *)mancala_set_add(set, board, mancala_set_hash(set, board)) = 0;
    return BOARDGAMES_OK;
}

void mancala_side_release(mancala_side *side)
{
    free(side->least_waste);
    mancala_set_release(&side->set);
    *side = (mancala_side){.work = side->work};
}

static int list_neighbours(mancala_side *side, const uint64_t *packed, int direction)
{
    int board[MANCALA_MAX_BUCKETS];
    const mancala_floor *floor = side->floor;
    mancala_unpack(side->packing, packed, board);
    return direction == MANCALA_FORWARD
               ? mancala_list_after(&floor->weights, board, floor->buckets, side->neighbours)
               : mancala_list_before(&floor->weights, board, floor->buckets, floor->known,
                                     side->neighbours);
}

int mancala_side_moves(const mancala_side *side, const uint64_t *board)
{
    const uint16_t *moves =
        mancala_set_find(&side->set, board, mancala_set_hash(&side->set, board));
    return moves ? *moves : -1;
}

/*
 * Writes the `count` moves between the side's first board and this one, in the order of play. No
 * board remembers its parent, but one of its neighbours is in the set with a move less.
 */
static void trace(mancala_side *side, const uint64_t *board, int count, uint16_t *moves)
{
    uint64_t parents[2][MANCALA_MAX_WORDS];
    for (int left = count - 1; left >= 0; left--) {
        uint64_t *parent = parents[left % 2];
        const mancala_neighbour *move = side->neighbours;
        for (list_neighbours(side, board, -side->direction);; move++) {
            mancala_packed_move(side->packing, board, move, -side->direction, parent);
            if (mancala_side_moves(side, parent) == left)
                break;
        }
        moves[side->direction == MANCALA_FORWARD ? left : count - 1 - left] =
            (uint16_t)move->bucket;
        board = parent;
    }
}

static inline void append(const mancala_side *side, mancala_batch *batch, const mancala_set *set,
                          const uint64_t *board, const mancala_neighbour *move, int moves)
{
    uint64_t *neighbour = batch->boards + batch->count * set->words;
    mancala_packed_move(side->packing, board, move, side->direction, neighbour);
    batch->hashes[batch->count] = mancala_set_hash(set, neighbour);
    batch->moves[batch->count++] = (uint16_t)moves;
}

/* Looks in the other side only for lines that waste at most `most_useful`. */
static inline void scan_board(mancala_side *side, const mancala_side *other, int64_t most_useful)
{
    uint64_t board[MANCALA_MAX_WORDS];
    const int moves = *(const uint16_t *)mancala_set_read(&side->set, side->place, board) + 1;
    const int count = moves <= side->horizon ? list_neighbours(side, board, side->direction) : 0;
    const int64_t spent = moves * MANCALA_MOVE_POINTS - side->first_floor;

    for (int i = 0; i < count; i++) {
        const mancala_neighbour *move = &side->neighbours[i];
        const int64_t floor = mancala_floor_of(side->floor, move->stones, move->credit);
        const int64_t waste = spent + side->direction * floor;
        if (most_useful >= 0 &&
            mancala_side_may_hold(other, move->stones, floor, most_useful - waste))
            append(side, &side->wanted, &other->set, board, move, moves);
        if ((uint64_t)(waste - side->reached) < (uint64_t)(side->goal - side->reached)) {
            append(side, &side->found, &side->set, board, move, moves);
            note_board(side, move->stones, floor, waste);
        }
    }
}

static void add_found(mancala_side *side)
{
    mancala_set *set = &side->set;
    const mancala_batch *found = &side->found;
    for (size_t i = 0; i < found->count; i++) {
        const size_t count = set->count;
        uint16_t *moves = mancala_set_add(set, found->boards + i * set->words, found->hashes[i]);
        if (set->count > count)
            *moves = found->moves[i];
    }
    side->found.count = 0;
}

static void join_wanted(mancala_side *side, mancala_side *other, mancala_problem *problem)
{
    const bool is_forward = side->direction == MANCALA_FORWARD;
    for (size_t i = 0; other && i < side->wanted.count; i++) {
        const uint64_t *board = side->wanted.boards + i * side->set.words;
        const int ours = side->wanted.moves[i];
        const uint16_t *theirs = mancala_set_find(&other->set, board, side->wanted.hashes[i]);
        uint16_t *line = theirs ? mancala_offer_line(problem, ours + *theirs) : NULL;
        if (line) {
            trace(side, board, ours, line + (is_forward ? 0 : *theirs));
            trace(other, board, *theirs, line + (is_forward ? ours : 0));
        }
    }
    side->wanted.count = 0;
}

boardgames_status mancala_side_step(mancala_side *side, mancala_side *other,
                                    mancala_problem *problem)
{
    mancala_set *set = &side->set;
    const size_t buckets = (size_t)problem->buckets;
    if (other && !mancala_set_is_searchable(&other->set))
        return mancala_set_prepare(&other->set);
    if (!mancala_set_has_room(set, BATCH_BOARDS + buckets)) {
        const boardgames_status status = mancala_set_prepare(set);
        side->is_full = status == BOARDGAMES_ERR_LIMIT;
        return side->is_full ? BOARDGAMES_OK : status;
    }

    const size_t first = side->place;
    const size_t boards = boardgames_min_size(LEAST_BOARDS_PER_SCAN + set->count / SCANS_PER_PASS,
                                              MOST_WORK_PER_SCAN / buckets);
    const size_t end = boardgames_min_size(first + boards, set->count);
    const size_t most_count =
        boardgames_min_size(set->capacity - BATCH_BOARDS - buckets,
                            set->count + MOST_BYTES_PER_SCAN / set->entry_bytes);
    /* A line that beats the best wastes no more than this. Each board looks for one only once. */
    const int64_t shorter = other ? (problem->best->length - 1) * MANCALA_MOVE_POINTS -
                                        side->first_floor - other->first_floor
                                  : -1;
    while (side->place < end && set->count <= most_count) {
        scan_board(side, other, side->place < side->checked ? -1 : shorter);
        side->place++;
        if (side->found.count >= BATCH_BOARDS)
            add_found(side);
        if (side->wanted.count >= BATCH_BOARDS)
            join_wanted(side, other, problem);
    }
    add_found(side);
    join_wanted(side, other, problem);

    side->work += (side->place - first) * buckets;
    side->checked = side->place > side->checked ? side->place : side->checked;
    if (side->place == set->count) {
        side->place = 0;
        side->reached = side->goal;
    }
    return BOARDGAMES_OK;
}

uint16_t *mancala_side_end_line(mancala_side *backward, mancala_problem *problem, const int *board,
                                int stones, int played)
{
    if (!mancala_set_is_searchable(&backward->set) ||
        backward->least_waste[stones] == MANCALA_NONE_REACHED)
        return NULL;
    uint64_t packed[MANCALA_MAX_WORDS];
    mancala_pack(backward->packing, board, packed);
    const int left = mancala_side_moves(backward, packed);
    uint16_t *line = left >= 0 ? mancala_offer_line(problem, played + left) : NULL;
    if (line)
        trace(backward, packed, left, line + played);
    return line;
}
