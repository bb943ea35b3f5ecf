/* One turn, taken at once from every position of a level, each weighted by its probability. */
#ifndef BOARDGAMES_LCR_ODDS_FLOW_H
#define BOARDGAMES_LCR_ODDS_FLOW_H

#include "lcr/odds/level.h"
#include "lcr/rules.h"

/* The ways for up to three chips to go left and right. */
enum { LCR_PASSES = 10 };

/* By the chips that go to the pot, then the chips that the roller keeps (3 for more), then pass. */
typedef struct lcr_roll_chances {
    double of[LCR_MAX_DICE + 1][LCR_MAX_DICE + 1][LCR_PASSES];
} lcr_roll_chances;

void lcr_roll_chances_tabulate(lcr_roll_chances *chances);

/* The rolls that lead from one level to another, or to the same one. */
typedef struct lcr_flow {
    const lcr_roll_chances *chances;
    const lcr_level *from;
    const double *before;
    const lcr_level *to;
    double *after; /* overwritten within a level, and added to on a lower one */
} lcr_flow;

/* Moves the weights of one block of `from`. Different blocks can go on different threads. */
void lcr_flow_block(const lcr_flow *flow, int block);

#endif
