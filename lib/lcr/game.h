#ifndef BOARDGAMES_LCR_GAME_H
#define BOARDGAMES_LCR_GAME_H

#include "lcr/turn.h"

/* One more than can be undone, which is then the last turn. */
enum { LCR_KEPT_ROLLS = LCR_UNDO_ROLLS + 1 };

typedef struct lcr_kept_roll {
    uint64_t turn_number; /* from 1; 0 in an unused entry */
    lcr_turn turn;
} lcr_kept_roll;

struct lcr_game {
    lcr_table table;
    char **names; /* each its own allocation, so that it stays put when the seats grow */
    int seat_capacity;
    uint64_t turn_count;
    uint64_t undo_floor; /* the least turn count that undo can reach */
    int newest_roll;
    lcr_kept_roll rolls[LCR_KEPT_ROLLS]; /* a ring; a turn without dice needs no entry */
};

/* Checks a player's name and makes a copy, for boardgames_free(). */
boardgames_status lcr_name_copy(char **out, const char *name);

/* NULL for NULL or before the first turn. A turn without dice is all zeros. */
const lcr_turn *lcr_game_last_turn(const lcr_game *game);
/* By its number from 1, which must be that of the last turn or the one before. */
const lcr_turn *lcr_game_recent_turn(const lcr_game *game, uint64_t number);

/* Turns typed dice into the letters of these rules. False if they are not up to three such dice. */
bool lcr_parse_dice(char dice[LCR_MAX_DICE + 1], const char *text, unsigned rules);

#endif
