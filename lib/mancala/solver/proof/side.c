#include "mancala/solver/proof/side.h"

#include "core/min_max.h"

#include <stdlib.h>
#include <string.h>

enum {
    SET_GROWTH = 4,
    LEAST_FIRST_CAPACITY = 2048,
    MOST_LIST_WORDS = 1 << 15,
    MOST_WORK_PER_SCAN = 1 << 16
};

boardgames_status mancala_side_start(mancala_side *side, size_t memory)
{
    const mancala_problem *problem = side->problem;
    const size_t words = side->packing->words;
    const size_t most_neighbours = (size_t)problem->buckets + 1;
    const size_t levels = (size_t)problem->stones + 1;
    const size_t fixed = most_neighbours * sizeof *side->neighbours + 2 * levels * sizeof(int64_t);
    const size_t boards =
        memory > fixed ? (memory - fixed) / mancala_set_board_bytes(words, true) : 0;
    const size_t listed =
        boardgames_min_size(boards / 32, MOST_LIST_WORDS / words) + most_neighbours;
    side->is_full = boards < 8 * listed;
    if (side->is_full)
        return BOARDGAMES_OK;

    /* The last set and the one before it are held together for a while. */
    side->max_capacity = boardgames_min_size((boards - 2 * listed) / (SET_GROWTH + 1) * SET_GROWTH,
                                             MANCALA_SET_MAX_CAPACITY);
    size_t capacity = side->max_capacity;
    while (capacity / SET_GROWTH >= LEAST_FIRST_CAPACITY)
        capacity /= SET_GROWTH;
    side->neighbours = malloc(fixed);
    if (!side->neighbours || !mancala_set_start(&side->set, words, capacity, true) ||
        !mancala_set_start(&side->found, words, listed, false) ||
        !mancala_set_start(&side->wanted, words, listed, false))
        return BOARDGAMES_ERR_MEMORY;

    side->least_waste = (void *)(side->neighbours + most_neighbours);
    side->least_found = side->least_waste + levels;
    for (size_t i = 0; i < levels; i++)
        side->least_found[i] = MANCALA_NONE_REACHED;
    side->least_found[side->direction == MANCALA_FORWARD ? problem->stones : 0] = 0;
    if (side->direction == MANCALA_FORWARD)
        mancala_pack(side->packing, problem->board, side->found.boards);
    side->found.count = 1;
    mancala_side_store(side);
    return BOARDGAMES_OK;
}

void mancala_side_release(mancala_side *side)
{
    free(side->neighbours);
    free(side->set.boards);
    free(side->larger.boards);
    free(side->found.boards);
    free(side->wanted.boards);
}

bool mancala_side_make_room(mancala_side *side)
{
    const mancala_set *set = &side->set;
    if (side->larger.count == set->count) {
        free(set->boards);
        side->set = side->larger;
        side->larger = (mancala_set){0};
    }
    const size_t least_room = (size_t)side->problem->buckets + 1 + set->capacity / 64;
    if (side->larger.boards || set->capacity - set->count >= least_room)
        return true;
    side->is_full = set->capacity > side->max_capacity / SET_GROWTH;
    return side->is_full ||
           mancala_set_start(&side->larger, set->words, set->capacity * SET_GROWTH, true);
}

static int list_neighbours(const mancala_side *side, const uint64_t *packed, int direction)
{
    int board[MANCALA_MAX_BUCKETS];
    const int buckets = side->problem->buckets;
    mancala_unpack(side->packing, packed, board);
    return direction == MANCALA_FORWARD
               ? mancala_list_after(&side->floor->weights, board, buckets, side->neighbours)
               : mancala_list_before(&side->floor->weights, board, buckets, side->problem->stones,
                                     side->neighbours);
}

static inline void append(const mancala_side *side, mancala_set *list, const uint64_t *board,
                          const mancala_neighbour *move, int moves)
{
    mancala_packed_move(side->packing, board, move, side->direction,
                        mancala_set_board(list, list->count));
    list->moves[list->count++] = (uint16_t)moves;
}

static void scan_board(mancala_side *side)
{
    const uint64_t *board = mancala_set_board(&side->set, side->place);
    const int moves = side->set.moves[side->place] + 1;
    const int count = moves < side->length ? list_neighbours(side, board, side->direction) : 0;
    const int64_t spent = moves * MANCALA_MOVE_POINTS - side->first_floor;
    /* A line that beats the best wastes no more than this. Each board looks for one only once. */
    const int64_t shorter =
        (side->length - 1) * MANCALA_MOVE_POINTS - side->first_floor - side->other->first_floor;
    const int64_t most_useful = side->place < side->checked ? -1 : shorter;
    const int64_t *least_left = side->other->least_waste;
    const int64_t reached = side->reached;
    const uint64_t stride = (uint64_t)(side->goal - reached);

    const mancala_neighbour *end = side->neighbours + count;
    for (const mancala_neighbour *move = side->neighbours; move < end; move++) {
        const int64_t waste =
            spent + side->direction * mancala_floor_of(side->floor, move->stones, move->credit);
        if (waste + least_left[move->stones] <= most_useful)
            append(side, &side->wanted, board, move, moves);
        if ((uint64_t)(waste - reached) < stride) {
            append(side, &side->found, board, move, moves);
            if (waste < side->least_found[move->stones])
                side->least_found[move->stones] = waste;
        }
    }
}

void mancala_side_scan(void *argument)
{
    mancala_side *side = argument;
    side->length = side->problem->best->length;
    if (side->larger.boards)
        return;

    /* Small steps at first, so that neither side runs far ahead. */
    const mancala_set *set = &side->set;
    const size_t buckets = (size_t)side->problem->buckets;
    const size_t boards = boardgames_min_size(16 + set->count / 8, MOST_WORK_PER_SCAN / buckets);
    const size_t end = boardgames_min_size(side->place + boards, set->count);
    const size_t room = boardgames_min_size(side->found.capacity, set->capacity - set->count);
    side->wanted.count = 0;
    for (; side->place < end && side->found.count + buckets < room &&
           side->wanted.count + buckets < side->wanted.capacity;
         side->place++) {
        scan_board(side);
        side->work += buckets;
    }
    side->checked = side->place > side->checked ? side->place : side->checked;
    side->meeting = mancala_set_match(&side->other->set, &side->wanted, &side->length);
}

void mancala_side_store(void *argument)
{
    mancala_side *side = argument;
    const mancala_set *set = &side->set;
    if (side->larger.boards) {
        const size_t moved = side->larger.count;
        mancala_set_add(&side->larger, set, moved,
                        boardgames_min_size(set->count, moved + 2 * side->found.capacity));
        return;
    }
    mancala_set_add(&side->set, &side->found, 0, side->found.count);
    side->found.count = 0;
    memcpy(side->least_waste, side->least_found,
           ((size_t)side->problem->stones + 1) * sizeof(int64_t));
    if (side->place == set->count) {
        side->reached = side->goal;
        side->place = 0;
    }
}

/* No board remembers its parent, but one of its neighbours is in the set with a move less. */
void mancala_side_trace(const mancala_side *side, const uint64_t *board, int count, uint16_t *moves)
{
    for (int left = count - 1; left >= 0; left--) {
        uint64_t *parent = mancala_set_board(&side->found, (size_t)left % 2); /* idle for now */
        const mancala_neighbour *move = side->neighbours;
        for (list_neighbours(side, board, -side->direction);; move++) {
            mancala_packed_move(side->packing, board, move, -side->direction, parent);
            if (mancala_set_find(&side->set, parent) == left)
                break;
        }
        moves[side->direction == MANCALA_FORWARD ? left : count - 1 - left] =
            (uint16_t)move->bucket;
        board = parent;
    }
}
