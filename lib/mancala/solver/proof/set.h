/* Packed boards in the order that they were added, each with a number of moves. */
#ifndef BOARDGAMES_MANCALA_SOLVER_SET_H
#define BOARDGAMES_MANCALA_SOLVER_SET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* One with no slots is a plain list: it is written directly, may repeat, and cannot be searched. */
typedef struct mancala_set {
    size_t words; /* of each board */
    size_t count;
    size_t capacity;
    uint64_t *boards; /* starts the one block, which the owner frees */
    uint16_t *moves;
    uint32_t *slots; /* 0, or a board's place + 1 under the mask and some of its hash above it */
    uint32_t place_mask;
} mancala_set;

enum { MANCALA_SET_MAX_CAPACITY = 1 << 30, MANCALA_NOT_IN_SET = -1 };

/* What each board of the capacity takes. */
size_t mancala_set_board_bytes(size_t words, bool has_slots);
/* Fills the room for boards and moves with zeros. False if memory ran out. */
bool mancala_set_start(mancala_set *set, size_t words, size_t capacity, bool has_slots);

/* The moves that go with the board, or MANCALA_NOT_IN_SET. */
int mancala_set_find(const mancala_set *set, const uint64_t *board);
/* Looks for part of the list in the set. Notes any board whose two moves add up to below *total. */
void mancala_set_match(const mancala_set *set, const mancala_set *list, size_t first, size_t end,
                       int *total, const uint64_t **board);
/* Adds those of the list's boards, from `first` to before `end`, that are new. They must fit. */
void mancala_set_add(mancala_set *set, const mancala_set *list, size_t first, size_t end);

static inline uint64_t *mancala_set_board(const mancala_set *set, size_t place)
{
    return set->boards + place * set->words;
}

#endif
