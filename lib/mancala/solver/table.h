/*
 * The fewest moves of every board with up to some number of stones, a byte each.
 *
 * Boards with the same number of stones form a level. Within it they are ordered by their prefix
 * sums, the longest prefix first; prefix j is the stones in buckets 0 to j. A move that does not
 * score lowers some prefix sums and raises none, so every move leads to an earlier board.
 */
#ifndef BOARDGAMES_MANCALA_SOLVER_TABLE_H
#define BOARDGAMES_MANCALA_SOLVER_TABLE_H

#include "core/job.h"
#include "core/min_max.h"

enum {
    /* Other boards get level 0 alone: the search does as well on them without a table. */
    MANCALA_TABLE_MIN_BUCKETS = 3,
    MANCALA_TABLE_MAX_BUCKETS = 64,
    MANCALA_TABLE_MAX_CELL_DEPTH = 4,
    MANCALA_TABLE_OFFSETS = 4096,
    MANCALA_TABLE_MAX_LEVELS = MANCALA_TABLE_OFFSETS / MANCALA_TABLE_MIN_BUCKETS,
    /* The bytes handled at once, and so the padding that a vector may run into. */
    MANCALA_TABLE_VECTOR = 16
};

typedef struct mancala_level {
    uint8_t *moves;
    int fewest; /* of any board on the level */
    int most;
    int fewest_from_here; /* on this level or a higher one */
} mancala_level;

/* All zero is a valid, empty table. */
typedef struct mancala_table {
    int buckets;
    int max_stones; /* levels 0 to this one are complete */
    size_t bytes;   /* allocated for them */
    /* Boards that share this many of the last prefix sums form a cell, one thread's task. */
    int cell_depth;
    int offset_stride;
    size_t offsets[MANCALA_TABLE_OFFSETS];
    mancala_level levels[MANCALA_TABLE_MAX_LEVELS];
    uint8_t empty_board[1 + MANCALA_TABLE_VECTOR];
} mancala_table;

/* Keeps the levels that suit this many buckets and fit in `max_bytes`, and frees the rest. */
void mancala_table_prepare(mancala_table *table, int buckets, size_t max_bytes);
void mancala_table_release(mancala_table *table);

/* The size of the next level, or SIZE_MAX if there can be none. */
size_t mancala_table_next_bytes(const mancala_table *table);
/* Adds that level. On failure the table is as it was. */
boardgames_status mancala_table_grow(mancala_table *table, boardgames_job *job);

/* These two need a board of at most max_stones. */
int mancala_table_moves(const mancala_table *table, const int *stones);
/* Writes a shortest line, and empties the board. */
void mancala_table_play_out(const mancala_table *table, int *stones, uint16_t *moves);

/* A board's place in its level is the sum over j of mancala_table_offsets(table, j)[prefix j]. */
static inline const size_t *mancala_table_offsets(const mancala_table *table, int prefix)
{
    return &table->offsets[(size_t)prefix * (size_t)table->offset_stride];
}

#endif
