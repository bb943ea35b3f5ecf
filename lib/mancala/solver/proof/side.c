#include "mancala/solver/proof/side.h"

#include "core/allocator.h"
#include "core/carver.h"
#include "core/min_max.h"
#include "mancala/solver/invariant.h"

#include <math.h>

enum {
    BATCH_BOARDS = 64,
    /* A step scans a few boards and a share of the set, so that neither side runs far ahead. */
    LEAST_BOARDS_PER_SCAN = 16,
    SCANS_PER_PASS = 8,
    MOST_WORK_PER_SCAN = 1 << 17,
    MOST_BYTES_PER_SCAN = 1 << 20,
    MEMORY_PER_FLOOR_WORD = 1024,
    MOST_FLOOR_WORDS = 1 << 14 /* more would not stay in the cache */
};

static size_t lay_out_side(mancala_side *side)
{
    const int most_neighbours = side->floor->buckets + 1;
    const int listed = BATCH_BOARDS + most_neighbours;
    const size_t board_bytes = side->packing->words * sizeof(uint64_t);
    boardgames_carver from = {side->block, 0};
    side->least_waste = boardgames_carve(&from, side->floor->known + 1, sizeof(int64_t));
    side->floor_bits =
        boardgames_carve(&from, (double)side->floor_bit_count / 64, sizeof(uint64_t));
    side->neighbours = boardgames_carve(&from, most_neighbours, sizeof(mancala_neighbour));
    side->found.boards = boardgames_carve(&from, listed, board_bytes);
    side->wanted.boards = boardgames_carve(&from, listed, board_bytes);
    side->found.hashes = boardgames_carve(&from, listed, sizeof(uint64_t));
    side->wanted.hashes = boardgames_carve(&from, listed, sizeof(uint64_t));
    side->found.moves = boardgames_carve(&from, listed, sizeof(uint16_t));
    side->wanted.moves = boardgames_carve(&from, listed, sizeof(uint16_t));
    return (size_t)from.used;
}

/* Keeps mancala_side_may_hold() true of a board that is added. */
static inline void note_board(mancala_side *side, int stones, int64_t floor, int64_t waste)
{
    const size_t bit = mancala_side_floor_bit(side, floor);
    side->floor_bits[bit / 64] |= (uint64_t)1 << bit % 64;
    if (waste < side->least_waste[stones])
        side->least_waste[stones] = waste;
}

/* On a small board, to wipe all of the words would take a good part of the proof's time. */
static size_t floor_words(const mancala_floor *floor, size_t memory)
{
    const double size = (double)floor->buckets * floor->known;
    const size_t wanted = (size_t)fmin(size * size / 8, MOST_FLOOR_WORDS - 1);
    return boardgames_min_size(memory / MEMORY_PER_FLOOR_WORD, wanted) + 1;
}

static boardgames_status allocate_side(mancala_side *side, size_t memory)
{
    side->floor_bit_count = 64 * floor_words(side->floor, memory);
    const size_t fixed = lay_out_side(side);
    if (fixed > memory)
        return BOARDGAMES_ERR_LIMIT;
    side->set = mancala_set_within(memory - fixed, side->packing->words, sizeof(uint16_t));
    while (!mancala_set_has_room(&side->set, 1)) {
        const boardgames_status status = mancala_set_prepare(&side->set);
        if (status != BOARDGAMES_OK)
            return status;
    }
    side->block = boardgames_malloc(fixed);
    if (!side->block)
        return BOARDGAMES_ERR_MEMORY;
    lay_out_side(side);
    return BOARDGAMES_OK;
}

static boardgames_status start_side(mancala_side *side, const uint64_t *board, int stones,
                                    size_t memory)
{
    const boardgames_status status = allocate_side(side, memory);
    if (status != BOARDGAMES_OK) {
        mancala_side_release(side);
        return status;
    }
    for (int i = 0; i <= side->floor->known; i++)
        side->least_waste[i] = INT64_MAX;
    memset(side->floor_bits, 0, side->floor_bit_count / 8);
    note_board(side, stones, side->first_floor, 0);
    uint16_t *moves = mancala_set_add(&side->set, board, mancala_set_hash(&side->set, board));
    *moves = 0;
    return BOARDGAMES_OK;
}

boardgames_status mancala_side_start_forward(mancala_side *side, const mancala_floor *floor,
                                             const mancala_packing *packing,
                                             const mancala_position *position, size_t memory)
{
    const int64_t credit = mancala_credit(&floor->weights, position->board, position->buckets);
    *side = (mancala_side){.floor = floor,
                           .packing = packing,
                           .direction = MANCALA_FORWARD,
                           .first_floor = mancala_floor_of(floor, position->stones, credit)};
    uint64_t board[MANCALA_MAX_WORDS];
    mancala_pack(packing, position->board, board);
    return start_side(side, board, position->stones, memory);
}

boardgames_status mancala_side_start_backward(mancala_side *side, const mancala_floor *floor,
                                              const mancala_packing *packing, size_t memory)
{
    static const uint64_t empty_board[MANCALA_MAX_WORDS];
    *side = (mancala_side){.floor = floor, .packing = packing, .direction = MANCALA_BACKWARD};
    return start_side(side, empty_board, 0, memory);
}

void mancala_side_release(mancala_side *side)
{
    boardgames_free(side->block);
    mancala_set_release(&side->set);
    *side = (mancala_side){0};
}

/* A pass that runs out of memory proves nothing, and half a move can bring ten times the boards. */
static int64_t longest_pass(const mancala_side *side)
{
    const double fullness = mancala_set_fullness(&side->set);
    if (fullness > 1.0 / 4)
        return MANCALA_MOVE_POINTS / 8;
    if (fullness > 1.0 / 16)
        return MANCALA_MOVE_POINTS / 4;
    return MANCALA_MOVE_POINTS;
}

void mancala_side_aim(mancala_side *side, int64_t points)
{
    /* In a longer pass, a board might first be found by more than its fewest moves. */
    MANCALA_INVARIANT(points > 0 && points <= MANCALA_MOVE_POINTS);
    if (mancala_side_is_in_pass(side))
        return;
    const int64_t longest = longest_pass(side);
    side->goal += points < longest ? points : longest;
}

static inline int list_neighbours(mancala_side *side, const uint64_t *packed,
                                  mancala_direction direction)
{
    int board[MANCALA_MAX_BUCKETS];
    const mancala_floor *floor = side->floor;
    mancala_unpack(side->packing, packed, board);
    if (direction == MANCALA_FORWARD)
        return mancala_list_after(&floor->weights, board, floor->buckets, side->neighbours);
    return mancala_list_before(&floor->weights, board, floor->buckets, floor->known,
                               side->neighbours);
}

int mancala_side_moves(const mancala_side *side, const uint64_t *board)
{
    const uint16_t *moves =
        mancala_set_find(&side->set, board, mancala_set_hash(&side->set, board));
    return moves ? *moves : -1;
}

/* No board remembers its parent, so this looks for it. Returns the bucket that joins the two. */
static int find_parent(mancala_side *side, const uint64_t *board, int parent_moves,
                       uint64_t *parent)
{
    const mancala_direction back =
        side->direction == MANCALA_FORWARD ? MANCALA_BACKWARD : MANCALA_FORWARD;
    const int count = list_neighbours(side, board, back);
    for (int i = 0; i < count; i++) {
        mancala_packed_move(side->packing, board, &side->neighbours[i], back, parent);
        if (mancala_side_moves(side, parent) == parent_moves)
            return side->neighbours[i].bucket;
    }
    MANCALA_INVARIANT(false);
    return 0;
}

void mancala_side_trace(mancala_side *side, const uint64_t *board, int count, uint16_t *moves)
{
    uint64_t parents[2][MANCALA_MAX_WORDS] = {{0}};
    for (int left = count - 1; left >= 0; left--) {
        uint64_t *parent = parents[left % 2];
        const int place = side->direction == MANCALA_FORWARD ? left : count - 1 - left;
        moves[place] = (uint16_t)find_parent(side, board, left, parent);
        board = parent;
    }
}

static inline void append(const mancala_side *side, mancala_batch *batch, const mancala_set *set,
                          const uint64_t *board, const mancala_neighbour *move, int moves)
{
    const size_t place = batch->count;
    uint64_t *neighbour = batch->boards + place * set->words;
    mancala_packed_move(side->packing, board, move, side->direction, neighbour);
    batch->hashes[place] = mancala_set_hash(set, neighbour);
    batch->moves[place] = (uint16_t)moves;
    batch->count = place + 1;
}

/*
 * Batches the neighbours that this pass adds, and those that the other side may hold for a line
 * that wastes at most `most_waste`. A board looks for that side only on its first pass: any board
 * that is stored there later will look for this one. `moves` lead to each neighbour.
 */
static inline void scan_board(mancala_side *side, const mancala_side *other, int64_t most_waste,
                              const uint64_t *board, int moves)
{
    if (moves > MANCALA_MOST_SIDE_MOVES)
        return;
    const int count = list_neighbours(side, board, side->direction);
    const int64_t spent = moves * MANCALA_MOVE_POINTS - side->first_floor;
    const bool must_look = other && side->place >= side->checked;
    const int64_t reached = side->reached;
    const int64_t goal = side->goal;

    for (int i = 0; i < count; i++) {
        const mancala_neighbour *move = &side->neighbours[i];
        const int64_t floor = mancala_floor_of(side->floor, move->stones, move->credit);
        const int64_t waste = spent + side->direction * floor;
        if (must_look && mancala_side_may_hold(other, move->stones, floor, most_waste - waste))
            append(side, &side->wanted, &other->set, board, move, moves);
        if (waste >= reached && waste < goal) {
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

static void join_wanted(mancala_side *side, mancala_side *other, mancala_position *position)
{
    const bool is_forward = side->direction == MANCALA_FORWARD;
    for (size_t i = 0; other && i < side->wanted.count; i++) {
        const uint64_t *board = side->wanted.boards + i * side->set.words;
        const int ours = side->wanted.moves[i];
        const uint16_t *theirs = mancala_set_find(&other->set, board, side->wanted.hashes[i]);
        uint16_t *line = theirs ? mancala_offer_line(position, ours + *theirs) : NULL;
        if (line) {
            mancala_side_trace(side, board, ours, is_forward ? line : line + *theirs);
            mancala_side_trace(other, board, *theirs, is_forward ? line + ours : line);
        }
    }
    side->wanted.count = 0;
}

static void scan_some(mancala_side *side, mancala_side *other, mancala_position *position)
{
    const mancala_set *set = &side->set;
    const size_t buckets = (size_t)side->floor->buckets;
    const size_t first = side->place;
    const size_t boards = boardgames_min_size(LEAST_BOARDS_PER_SCAN + set->count / SCANS_PER_PASS,
                                              MOST_WORK_PER_SCAN / buckets);
    const size_t end = boardgames_min_size(first + boards, set->count);
    const size_t most_count =
        boardgames_min_size(set->capacity - BATCH_BOARDS - buckets,
                            set->count + MOST_BYTES_PER_SCAN / set->entry_bytes);
    int64_t most_waste = 0; /* of a line that beats the best */
    if (other)
        most_waste = (position->best->length - 1) * MANCALA_MOVE_POINTS - side->first_floor -
                     other->first_floor;

    uint64_t board[MANCALA_MAX_WORDS] = {0};
    for (; side->place < end && set->count <= most_count; side->place++) {
        const uint16_t *moves = mancala_set_read(set, side->place, board);
        scan_board(side, other, most_waste, board, *moves + 1);
        if (side->found.count >= BATCH_BOARDS)
            add_found(side);
        if (side->wanted.count >= BATCH_BOARDS)
            join_wanted(side, other, position);
    }
    add_found(side);
    join_wanted(side, other, position);
    side->work += (side->place - first) * buckets;
}

boardgames_status mancala_side_step(mancala_side *side, mancala_side *other,
                                    mancala_position *position)
{
    if (other && !mancala_set_is_searchable(&other->set))
        return mancala_set_prepare(&other->set);
    if (!mancala_set_has_room(&side->set, BATCH_BOARDS + (size_t)side->floor->buckets)) {
        const boardgames_status status = mancala_set_prepare(&side->set);
        side->is_full = status == BOARDGAMES_ERR_LIMIT;
        return side->is_full ? BOARDGAMES_OK : status;
    }

    scan_some(side, other, position);
    if (side->checked < side->place)
        side->checked = side->place;
    if (side->place == side->set.count) {
        side->place = 0;
        side->reached = side->goal;
    }
    return BOARDGAMES_OK;
}
