/* Packed boards in the order that they were added, each followed by a value. */
#ifndef BOARDGAMES_MANCALA_SOLVER_SET_H
#define BOARDGAMES_MANCALA_SOLVER_SET_H

#include <boardgames/core.h>

#include "core/prefetch.h"
#include "core/xoshiro.h"

#include <string.h>

typedef struct mancala_set {
    size_t words; /* of each board */
    size_t entry_bytes;
    size_t count;
    size_t capacity;
    size_t max_capacity;
    unsigned char *entries;
    uint32_t *slots; /* 0, or a board's place + 1 under the mask and some of its hash above it */
    size_t slot_count;
    uint32_t place_mask;

    /* A set grows in short steps. It copies its entries, wipes new slots, and fills them. */
    unsigned char *outgrown;
    size_t copied;
    size_t wiped;
    size_t indexed;
} mancala_set;

/* An empty set that has no room yet, and will never hold more than `memory`. */
mancala_set mancala_set_within(size_t memory, size_t words, size_t value_bytes);
void mancala_set_release(mancala_set *set);
/* Empties a searchable set, which must then be prepared again. */
void mancala_set_clear(mancala_set *set);

/* One step towards a searchable set with more room. BOARDGAMES_ERR_LIMIT if it cannot grow. */
boardgames_status mancala_set_prepare(mancala_set *set);

static inline bool mancala_set_is_searchable(const mancala_set *set)
{
    return set->slots && set->wiped == set->slot_count && set->indexed == set->count;
}

static inline bool mancala_set_has_room(const mancala_set *set, size_t boards)
{
    return mancala_set_is_searchable(set) && set->capacity - set->count >= boards;
}

/* The share of its memory that it has filled. */
static inline double mancala_set_fullness(const mancala_set *set)
{
    return set->count > 0 ? (double)set->count / (double)set->max_capacity : 0;
}

static inline uint32_t *mancala_set_first_slot(const mancala_set *set, uint64_t hash)
{
    return set->slots + ((hash >> 32) * set->slot_count >> 32);
}

/* Also prefetches the board's slot. Memory is slow, so hash many boards before using any. */
static inline uint64_t mancala_set_hash(const mancala_set *set, const uint64_t *board)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < set->words; i++) {
        hash = (hash ^ board[i] ^ board[i] >> 31) * BOARDGAMES_SPLITMIX_STEP;
        hash ^= hash >> 32;
    }
    BOARDGAMES_PREFETCH(mancala_set_first_slot(set, hash));
    return hash;
}

/* The board's value, or NULL. */
const void *mancala_set_find(const mancala_set *set, const uint64_t *board, uint64_t hash);
/* The board's value, which the caller must write if the count rose. There must be room. */
void *mancala_set_add(mancala_set *set, const uint64_t *board, uint64_t hash);

/* Copies out the board at a place, and returns its value. */
static inline const void *mancala_set_read(const mancala_set *set, size_t place, uint64_t *board)
{
    const unsigned char *entry = set->entries + place * set->entry_bytes;
    for (size_t i = 0; i < set->words; i++, entry += sizeof *board)
        memcpy(&board[i], entry, sizeof *board);
    return entry;
}

#endif
