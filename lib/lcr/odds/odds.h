#ifndef BOARDGAMES_LCR_ODDS_ODDS_H
#define BOARDGAMES_LCR_ODDS_ODDS_H

#include <boardgames/lcr_odds.h>

#include "lcr/odds/lengths.h"
#include "lcr/odds/position.h"

typedef struct lcr_seat_odds {
    double chance;
    uint64_t wins;
} lcr_seat_odds;

struct lcr_odds {
    int players;
    int roller; /* the seat in the game of seats[0] */
    uint64_t games;
    double mean_rolls;
    double rolls_variance;
    lcr_lengths lengths;   /* empty for exact odds */
    uint64_t unmeasured;   /* games that were shortened or dropped, which count as the longest */
    lcr_seat_odds seats[]; /* in turn order, like a position's chips */
};

/* All zeros but for the seating. NULL if memory ran out. */
lcr_odds *lcr_odds_new(const lcr_position *position);

#endif
