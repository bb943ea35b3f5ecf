#include "mancala/solver/proof/side.h"

#include "core/min_max.h"

#include <stdatomic.h>
#include <stdlib.h>

enum {
    SET_GROWTH = 4,
    LEAST_FIRST_CAPACITY = 2048,
    MOST_LIST_WORDS = 1 << 17,
    MOST_WORK_PER_SCAN = 1 << 17,
    LEAST_SHARED_WORK = 1 << 15,
    BOARDS_PER_HANDOVER = 128
};

/* A scan lists boards, and then or meanwhile, on a second thread, they are looked up. */
typedef struct handover {
    mancala_side *side;
    atomic_size_t found; /* how far each list is written */
    atomic_size_t wanted;
    atomic_bool is_over;
    const uint64_t *meeting; /* the board in both sides that gives a line of `length` */
    int length;
} handover;

boardgames_status mancala_side_start(mancala_side *side, size_t memory)
{
    const mancala_problem *problem = side->problem;
    const size_t words = side->packing->words;
    const size_t most_neighbours = (size_t)problem->buckets + 1;
    const size_t levels = (size_t)problem->stones + 1;
    const size_t fixed = most_neighbours * sizeof *side->neighbours + levels * sizeof(int64_t);
    const size_t boards =
        memory > fixed ? (memory - fixed) / mancala_set_board_bytes(words, true) : 0;
    const size_t listed =
        boardgames_min_size(boards / 32, MOST_LIST_WORDS / (words + 1)) + most_neighbours;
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
    for (size_t i = 0; i < levels; i++)
        side->least_waste[i] = MANCALA_NONE_REACHED;
    side->least_waste[side->direction == MANCALA_FORWARD ? problem->stones : 0] = 0;
    if (side->direction == MANCALA_FORWARD)
        mancala_pack(side->packing, problem->board, side->found.boards);
    mancala_set_add(&side->set, &side->found, 0, 1);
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

static boardgames_status grow(mancala_side *side)
{
    mancala_set *set = &side->set;
    mancala_set *larger = &side->larger;
    side->is_full = set->capacity > side->max_capacity / SET_GROWTH;
    if (side->is_full)
        return BOARDGAMES_OK;
    if (!larger->boards && !mancala_set_start(larger, set->words, set->capacity * SET_GROWTH, true))
        return BOARDGAMES_ERR_MEMORY;
    mancala_set_add(larger, set, larger->count,
                    boardgames_min_size(set->count, larger->count + side->found.capacity));
    if (larger->count == set->count) {
        free(set->boards);
        *set = *larger;
        *larger = (mancala_set){0};
    }
    return BOARDGAMES_OK;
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

static inline void scan_board(mancala_side *side)
{
    const uint64_t *board = mancala_set_board(&side->set, side->place);
    const int moves = side->set.moves[side->place] + 1;
    const int best = side->problem->best->length;
    const int count = moves < best ? list_neighbours(side, board, side->direction) : 0;
    const int64_t spent = moves * MANCALA_MOVE_POINTS - side->first_floor;
    /* A line that beats the best wastes no more than this. Each board looks for one only once. */
    const int64_t shorter =
        (best - 1) * MANCALA_MOVE_POINTS - side->first_floor - side->other->first_floor;
    const int64_t most_useful = side->place < side->checked ? -1 : shorter;
    const int64_t *least_left = side->other->least_waste;

    for (int i = 0; i < count; i++) {
        const mancala_neighbour *move = &side->neighbours[i];
        const int64_t waste =
            spent + side->direction * mancala_floor_of(side->floor, move->stones, move->credit);
        if (waste + least_left[move->stones] <= most_useful)
            append(side, &side->wanted, board, move, moves);
        if ((uint64_t)(waste - side->reached) < (uint64_t)(side->goal - side->reached)) {
            append(side, &side->found, board, move, moves);
            if (waste < side->least_waste[move->stones])
                side->least_waste[move->stones] = waste;
        }
    }
}

/* Works on a copy of the side, which the look-ups cannot disturb. Returns the place it got to. */
static size_t scan(mancala_side side, size_t end, handover *lists)
{
    const size_t room =
        boardgames_min_size(side.found.capacity, side.set.capacity - side.set.count);
    const size_t buckets = (size_t)side.problem->buckets;
    for (bool is_over = false; !is_over;) {
        scan_board(&side);
        is_over = ++side.place == end || side.found.count + buckets >= room ||
                  side.wanted.count + buckets >= side.wanted.capacity;
        if (is_over || side.place % BOARDS_PER_HANDOVER == 0) {
            lists->found = side.found.count;
            lists->wanted = side.wanted.count;
        }
    }
    lists->is_over = true;
    return side.place;
}

static void look_up(void *argument)
{
    handover *lists = argument;
    mancala_side *side = lists->side;
    for (size_t added = 0, matched = 0, is_last = false; !is_last;) {
        is_last = lists->is_over;
        const size_t found = lists->found;
        const size_t wanted = lists->wanted;
        if (found == added && wanted == matched && !is_last)
            boardgames_thread_wait(0);
        mancala_set_add(&side->set, &side->found, added, found);
        mancala_set_match(&side->other->set, &side->wanted, matched, wanted, &lists->length,
                          &lists->meeting);
        added = found;
        matched = wanted;
    }
}

static void write_line(const mancala_side *side, const uint64_t *meeting, int length)
{
    const int theirs = mancala_set_find(&side->other->set, meeting);
    const int ours = length - theirs;
    mancala_solution *best = side->problem->best;
    const bool is_forward = side->direction == MANCALA_FORWARD;
    mancala_side_trace(side, meeting, ours, best->moves + (is_forward ? 0 : theirs));
    mancala_side_trace(side->other, meeting, theirs, best->moves + (is_forward ? ours : 0));
    best->length = length;
}

boardgames_status mancala_side_step(mancala_side *side, boardgames_helper *helper)
{
    const size_t buckets = (size_t)side->problem->buckets;
    const size_t count = side->set.count;
    if (side->set.capacity - count <= buckets + count / 64)
        return grow(side);

    /* Small steps at first, so that neither side runs far ahead. */
    const size_t first = side->place;
    const size_t boards = boardgames_min_size(boardgames_min_size(16 + count / 8, count - first),
                                              MOST_WORK_PER_SCAN / buckets);
    const mancala_side copy = *side; /* before the helper can change it */
    handover lists = {.side = side, .length = side->problem->best->length};
    const bool is_shared = helper && boards * buckets >= LEAST_SHARED_WORK &&
                           boardgames_helper_give(helper, look_up, &lists);
    const size_t place = scan(copy, first + boards, &lists);
    if (is_shared)
        boardgames_helper_wait(helper);
    else
        look_up(&lists);

    side->work += (place - first) * buckets;
    side->checked = place > side->checked ? place : side->checked;
    side->place = place < side->set.count ? place : 0;
    side->reached = side->place == 0 ? side->goal : side->reached;
    if (lists.meeting)
        write_line(side, lists.meeting, lists.length);
    return BOARDGAMES_OK;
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
