/* Where a match started, and every roll since. Turns without dice follow from those. */
#ifndef BOARDGAMES_LCR_HISTORY_H
#define BOARDGAMES_LCR_HISTORY_H

#include <boardgames/lcr_match.h>

#include "core/rng_fields.h"

/* Three Wilds take the pot, so at most two rob a player. */
enum { LCR_MAX_VICTIMS = LCR_MAX_DICE - 1 };

typedef struct lcr_roll {
    char dice[LCR_MAX_DICE + 1];
    bool is_drawn; /* from the history's generator, which can therefore draw it again */
    uint8_t victim_count;
    uint8_t victims[LCR_MAX_VICTIMS]; /* those that were chosen; other Wilds rob the usual one */
} lcr_roll;

_Static_assert(sizeof(lcr_roll) <= 8, "lcr_match.h states what a roll takes");
_Static_assert(LCR_WILD_MAX_PLAYERS <= UINT8_MAX, "a victim's seat fits in a byte");

typedef struct lcr_history {
    lcr_game *first_game;
    boardgames_rng first_rng;
    lcr_roll *rolls;
    size_t count;
    size_t capacity;
} lcr_history;

void lcr_roll_add_victim(lcr_roll *roll, int seat);
boardgames_status lcr_roll_apply(const lcr_roll *roll, lcr_game *game);

/* The copy must be released even if this fails. */
boardgames_status lcr_history_copy(lcr_history *copy, const lcr_history *history);
void lcr_history_release(lcr_history *history);

/* Makes room for one more roll, so that adding it cannot fail. False if memory ran out. */
bool lcr_history_make_room(lcr_history *history);
void lcr_history_add_roll(lcr_history *history, const char *dice, bool is_drawn);
lcr_roll *lcr_history_last_roll(const lcr_history *history);

/* The rolls so far then count as given, since this generator did not draw them. */
void lcr_history_set_rng(lcr_history *history, const boardgames_rng *rng);

/* Visits the first game, and then the game after each turn until it has had `turns` in all. */
boardgames_status lcr_history_replay(const lcr_history *history, uint64_t turns,
                                     lcr_match_visit_fn visit, void *context);

#endif
