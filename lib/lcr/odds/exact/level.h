/*
 * A level is every position with the same chips in play, seen from the roller's seat.
 *
 * A roll changes only the roller and the two neighbours. So positions are grouped into blocks by
 * the chips that those three hold. In a block, a row is one way for the three to share them, and
 * its columns are the ways for the far seats to share the rest. A roll then mixes whole rows, and
 * passing the dice on is a fixed shuffle of the level.
 */
#ifndef BOARDGAMES_LCR_ODDS_LEVEL_H
#define BOARDGAMES_LCR_ODDS_LEVEL_H

#include "core/job.h"

/* How many ways there are for some seats to share some chips. */
typedef struct lcr_ways {
    int players;
    int max_chips;
    uint32_t *counts; /* (players + 1) * (max_chips + 1) */
} lcr_ways;

typedef struct lcr_level {
    const lcr_ways *ways;
    int chips;
    size_t size;
    uint32_t *block_start; /* chips + 1 */
    uint32_t *passed_on;   /* for each position, the same chips as the next roller sees them */
    uint32_t *won;         /* for each place in turn order, the position where it holds all */
} lcr_level;

/* Inexact when huge, but it never overflows, so it can judge any job. */
double lcr_level_size(int players, int chips);

/* Fills in `counts`. */
void lcr_ways_tabulate(const lcr_ways *ways);

/* Fills in a level whose `ways` and arrays are set. `scratch` has room for players + 1. */
boardgames_status lcr_level_lay_out(lcr_level *level, int chips, int *scratch, boardgames_job *job);

/* Takes the chips of each seat in turn order. */
size_t lcr_level_index(const lcr_level *level, const int *chips);

static inline size_t lcr_ways_count(const lcr_ways *ways, int seats, int chips)
{
    return ways->counts[(size_t)seats * ((size_t)ways->max_chips + 1) + (size_t)chips];
}

/* With no far seats, all the chips are in one block. */
static inline int lcr_level_first_block(const lcr_level *level)
{
    return level->ways->players > 3 ? 0 : level->chips;
}

static inline size_t lcr_level_columns(const lcr_level *level, int block)
{
    const int players = level->ways->players;
    return lcr_ways_count(level->ways, players > 3 ? players - 3 : 0, level->chips - block);
}

/* The rows in which the neighbours hold fewer than so many chips together come first. */
static inline size_t lcr_level_rows_below(int players, int neighbours)
{
    return players == 2 ? (size_t)neighbours : (size_t)neighbours * ((size_t)neighbours + 1) / 2;
}

/* With two players the one neighbour counts as the right one. */
static inline size_t lcr_level_row(int players, int neighbours, int left)
{
    return lcr_level_rows_below(players, neighbours) + (size_t)left;
}

#endif
