#include "mancala/solver/proof/set.h"

#include "core/large_block.h"
#include "core/min_max.h"

enum { SLOTS_PER_BOARD = 2, HASHES_AHEAD = 128 };

size_t mancala_set_board_bytes(size_t words, bool has_slots)
{
    return words * sizeof(uint64_t) + (has_slots ? SLOTS_PER_BOARD * sizeof(uint32_t) : 0) +
           sizeof(uint16_t);
}

bool mancala_set_start(mancala_set *set, size_t words, size_t capacity, bool has_slots)
{
    uint64_t *boards =
        boardgames_allocate_large(capacity * mancala_set_board_bytes(words, has_slots));
    if (!boards)
        return false;
    uint32_t *slots = (uint32_t *)(boards + capacity * words);
    uint16_t *moves = (uint16_t *)(slots + (has_slots ? SLOTS_PER_BOARD * capacity : 0));
    *set = (mancala_set){words, 0, capacity, boards, moves, slots, 1};
    while (set->place_mask < capacity)
        set->place_mask = 2 * set->place_mask + 1;
    return true;
}

static inline uint64_t hash_of(const uint64_t *board, size_t words)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < words; i++) {
        hash = (hash ^ board[i] ^ board[i] >> 31) * UINT64_C(0x9E3779B97F4A7C15);
        hash ^= hash >> 32;
    }
    return hash;
}

static inline uint32_t *first_slot(const mancala_set *set, uint64_t hash)
{
    return set->slots + ((hash >> 32) * SLOTS_PER_BOARD * set->capacity >> 32);
}

/* The board's slot, or else the free one where it belongs. */
static inline uint32_t *slot_for(const mancala_set *set, const uint64_t *board, uint64_t hash)
{
    uint32_t *slot = first_slot(set, hash);
    while (*slot != 0) {
        if ((*slot ^ (uint32_t)hash) <= set->place_mask) {
            const uint64_t *other = mancala_set_board(set, (*slot & set->place_mask) - 1);
            uint64_t difference = 0;
            for (size_t i = 0; i < set->words; i++)
                difference |= other[i] ^ board[i];
            if (difference == 0)
                break;
        }
        if (++slot == set->slots + SLOTS_PER_BOARD * set->capacity)
            slot = set->slots;
    }
    return slot;
}

static inline int moves_in(const mancala_set *set, uint32_t slot)
{
    return slot == 0 ? MANCALA_NOT_IN_SET : set->moves[(slot & set->place_mask) - 1];
}

int mancala_set_find(const mancala_set *set, const uint64_t *board)
{
    return moves_in(set, *slot_for(set, board, hash_of(board, set->words)));
}

/* Memory is slow, so hash the next few boards and ask for all of their slots at once. */
static size_t hash_ahead(const mancala_set *set, const mancala_set *list, size_t first, size_t end,
                         uint64_t hashes[HASHES_AHEAD])
{
    const size_t count = boardgames_min_size(end - first, HASHES_AHEAD);
    for (size_t i = 0; i < count; i++) {
        hashes[i] = hash_of(mancala_set_board(list, first + i), list->words);
#ifdef __GNUC__
        __builtin_prefetch(first_slot(set, hashes[i]));
#endif
    }
    return count;
}

void mancala_set_match(const mancala_set *set, const mancala_set *list, size_t first, size_t end,
                       int *total, const uint64_t **board)
{
    uint64_t hashes[HASHES_AHEAD];
    for (size_t place = first; place < end;) {
        const size_t count = hash_ahead(set, list, place, end, hashes);
        for (size_t i = 0; i < count; i++, place++) {
            const int moves =
                moves_in(set, *slot_for(set, mancala_set_board(list, place), hashes[i]));
            if (moves != MANCALA_NOT_IN_SET && moves + list->moves[place] < *total) {
                *total = moves + list->moves[place];
                *board = mancala_set_board(list, place);
            }
        }
    }
}

void mancala_set_add(mancala_set *set, const mancala_set *list, size_t first, size_t end)
{
    uint64_t hashes[HASHES_AHEAD];
    mancala_set to = *set; /* a copy can stay in registers */
    for (size_t place = first; place < end;) {
        const size_t count = hash_ahead(&to, list, place, end, hashes);
        for (size_t i = 0; i < count; i++, place++) {
            const uint64_t *board = mancala_set_board(list, place);
            uint32_t *slot = slot_for(&to, board, hashes[i]);
            if (*slot != 0)
                continue;
            for (size_t word = 0; word < to.words; word++)
                mancala_set_board(&to, to.count)[word] = board[word];
            to.moves[to.count++] = list->moves[place];
            *slot = ((uint32_t)hashes[i] & ~to.place_mask) | (uint32_t)to.count;
        }
    }
    set->count = to.count;
}
