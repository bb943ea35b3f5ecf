/* A game in play with its generator and its log, all three of which can be wound back. */
#ifndef APPS_LCR_PLAY_TABLE_H
#define APPS_LCR_PLAY_TABLE_H

#include "common/text/buffer.h"

#include <boardgames/lcr.h>

/* How things stood before a roll. */
typedef struct checkpoint {
    boardgames_rng *rng;
    size_t log_length;
} checkpoint;

enum { TABLE_CHECKPOINTS = LCR_UNDO_ROLLS + 1 };

/* Set the first three, and leave the rest zero. */
typedef struct table {
    lcr_game *game;
    boardgames_rng *rng;
    bool keeps_log;
    text_buffer log;
    checkpoint checkpoints[TABLE_CHECKPOINTS]; /* a ring */
    int next_roll;
    int undoable_rolls;
} table;

/* These report their own errors. The first comes before every roll, the second after any turn. */
bool table_begin_roll(table *at);
bool table_end_turn(table *at);

/* Takes back the last roll, and any turns without dice since. False if there is none. */
bool table_undo(table *at);

void table_release(table *at);

#endif
