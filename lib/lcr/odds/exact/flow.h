/* One turn, taken at once from every position of a level, each weighted by its probability. */
#ifndef BOARDGAMES_LCR_ODDS_FLOW_H
#define BOARDGAMES_LCR_ODDS_FLOW_H

#include "lcr/odds/exact/level.h"
#include "lcr/rules.h"

/* The ways for up to three chips to go left and right. */
enum { LCR_PASSES = 10 };

/* By the chips that go to the pot, then the chips that the roller keeps (3 for more), then pass. */
typedef struct lcr_roll_chances {
    double of[LCR_MAX_DICE + 1][LCR_MAX_DICE + 1][LCR_PASSES];
} lcr_roll_chances;

void lcr_roll_chances_tabulate(lcr_roll_chances *chances);

typedef struct lcr_weight {
    double chance; /* of being at a position, ... */
    double rolls;  /* ... and that times the rolls made, counting any that is due there */
} lcr_weight;

/* The rolls that lead from one level to another, or to the same one. */
typedef struct lcr_flow {
    const lcr_roll_chances *chances;
    const lcr_level *from;
    const lcr_weight *before;
    const lcr_level *to;
    lcr_weight *after;
} lcr_flow;

/* Sets every weight in `after`. */
boardgames_status lcr_flow_run(lcr_flow flow, boardgames_job *job);

#endif
