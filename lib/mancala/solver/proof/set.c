#include "mancala/solver/proof/set.h"

#include "core/allocator.h"
#include "core/large_block.h"
#include "core/min_max.h"
#include "mancala/solver/proof/packing.h"

enum {
    SET_GROWTH = 4,
    LEAST_FIRST_CAPACITY = 2048,
    MOST_CAPACITY = 1 << 30,
    SLOTS_PER_BOARD = 2,
    SET_BYTES_PER_STEP = 1 << 21,
    HASHES_AHEAD = 128
};

mancala_set mancala_set_within(size_t memory, size_t words, size_t value_bytes)
{
    /* The outgrown entries and the slots are never held at once. */
    const size_t entry = words * sizeof(uint64_t) + value_bytes;
    const size_t slots = SLOTS_PER_BOARD * sizeof(uint32_t);
    const size_t board = entry + (entry / SET_GROWTH < slots ? slots : entry / SET_GROWTH + 1);
    return (mancala_set){.words = words,
                         .entry_bytes = entry,
                         .max_capacity = boardgames_min_size(memory / board, MOST_CAPACITY)};
}

void mancala_set_release(mancala_set *set)
{
    boardgames_free(set->entries);
    boardgames_free(set->slots);
    boardgames_free(set->outgrown);
    *set = (mancala_set){0};
}

void mancala_set_clear(mancala_set *set)
{
    set->count = set->wiped = set->indexed = 0;
}

static inline unsigned char *entry_in(const mancala_set *set, uint32_t slot)
{
    return set->entries + ((slot & set->place_mask) - 1) * set->entry_bytes;
}

static inline bool holds(const mancala_set *set, uint32_t slot, const uint64_t *board)
{
    const unsigned char *entry = entry_in(set, slot);
    for (size_t i = 0; i < set->words; i++)
        if (memcmp(entry + i * sizeof *board, &board[i], sizeof *board) != 0)
            return false;
    return true;
}

/* The part of the hash that a slot holds spares a look at most other boards. */
static inline bool is_slot_of(const mancala_set *set, uint32_t slot, const uint64_t *board,
                              uint64_t hash)
{
    return (slot ^ (uint32_t)hash) <= set->place_mask && holds(set, slot, board);
}

/* The board's slot, or else the free one where it belongs. A NULL board is known to be new. */
static inline uint32_t *slot_for(const mancala_set *set, const uint64_t *board, uint64_t hash)
{
    uint32_t *slot = mancala_set_first_slot(set, hash);
    while (*slot != 0 && !(board && is_slot_of(set, *slot, board, hash))) {
        slot++;
        if (slot == set->slots + set->slot_count)
            slot = set->slots;
    }
    return slot;
}

static inline void index_next(mancala_set *set, uint32_t *slot, uint64_t hash)
{
    set->indexed++;
    *slot = ((uint32_t)hash & ~set->place_mask) | (uint32_t)set->indexed;
}

const void *mancala_set_find(const mancala_set *set, const uint64_t *board, uint64_t hash)
{
    const uint32_t slot = *slot_for(set, board, hash);
    return slot == 0 ? NULL : entry_in(set, slot) + set->words * sizeof *board;
}

void *mancala_set_add(mancala_set *set, const uint64_t *board, uint64_t hash)
{
    uint32_t *slot = slot_for(set, board, hash);
    if (*slot == 0) {
        unsigned char *entry = set->entries + set->count * set->entry_bytes;
        for (size_t i = 0; i < set->words; i++)
            memcpy(entry + i * sizeof *board, &board[i], sizeof *board);
        set->count++;
        index_next(set, slot, hash);
    }
    return entry_in(set, *slot) + set->words * sizeof *board;
}

/* The capacities are counted down from the largest, so that it uses all of the memory. */
static boardgames_status enlarge(mancala_set *set)
{
    if (set->capacity == set->max_capacity)
        return BOARDGAMES_ERR_LIMIT;
    size_t capacity = set->max_capacity;
    while (capacity / SET_GROWTH >= LEAST_FIRST_CAPACITY && capacity / SET_GROWTH > set->capacity)
        capacity /= SET_GROWTH;

    boardgames_free(set->slots);
    set->slots = NULL;
    const size_t bytes = capacity * set->entry_bytes;
    unsigned char *entries = boardgames_prefer_huge_pages(boardgames_malloc(bytes), bytes);
    if (!entries)
        return BOARDGAMES_ERR_MEMORY;
    set->outgrown = set->entries;
    set->entries = entries;
    set->capacity = capacity;
    set->copied = 0;
    return BOARDGAMES_OK;
}

static void copy_some(mancala_set *set)
{
    const size_t left = set->count * set->entry_bytes - set->copied;
    const size_t bytes = boardgames_min_size(left, SET_BYTES_PER_STEP);
    memcpy(set->entries + set->copied, set->outgrown + set->copied, bytes);
    set->copied += bytes;
    if (bytes == left) {
        boardgames_free(set->outgrown);
        set->outgrown = NULL;
    }
}

static boardgames_status new_slots(mancala_set *set)
{
    set->slot_count = SLOTS_PER_BOARD * set->capacity;
    set->wiped = set->indexed = 0;
    while (set->place_mask < set->capacity)
        set->place_mask = 2 * set->place_mask + 1;
    const size_t bytes = set->slot_count * sizeof *set->slots;
    set->slots = boardgames_prefer_huge_pages(boardgames_malloc(bytes), bytes);
    return set->slots ? BOARDGAMES_OK : BOARDGAMES_ERR_MEMORY;
}

/* In order, since a fresh block that is first touched at random is paged in all at once. */
static void wipe_some(mancala_set *set)
{
    const size_t count =
        boardgames_min_size(set->slot_count - set->wiped, SET_BYTES_PER_STEP / sizeof *set->slots);
    memset(set->slots + set->wiped, 0, count * sizeof *set->slots);
    set->wiped += count;
}

static void index_some(mancala_set *set)
{
    const size_t end =
        boardgames_min_size(set->count, set->indexed + SET_BYTES_PER_STEP / set->entry_bytes);
    while (set->indexed < end) {
        uint64_t hashes[HASHES_AHEAD];
        uint64_t board[MANCALA_MAX_WORDS];
        const size_t count = boardgames_min_size(end - set->indexed, HASHES_AHEAD);
        for (size_t i = 0; i < count; i++) {
            mancala_set_read(set, set->indexed + i, board);
            hashes[i] = mancala_set_hash(set, board);
        }
        for (size_t i = 0; i < count; i++)
            index_next(set, slot_for(set, NULL, hashes[i]), hashes[i]);
    }
}

boardgames_status mancala_set_prepare(mancala_set *set)
{
    if (!set->entries || mancala_set_is_searchable(set))
        return enlarge(set);
    if (set->outgrown)
        copy_some(set);
    else if (!set->slots)
        return new_slots(set);
    else if (set->wiped < set->slot_count)
        wipe_some(set);
    else
        index_some(set);
    return BOARDGAMES_OK;
}
