/* The memory of an exact job. */
#ifndef BOARDGAMES_LCR_ODDS_WORKSPACE_H
#define BOARDGAMES_LCR_ODDS_WORKSPACE_H

#include "lcr/odds/exact/flow.h"

/* One roll reaches at most three levels down. */
enum { LCR_LIVE_LEVELS = LCR_MAX_DICE + 1 };

typedef struct lcr_live_level {
    lcr_level level;
    /* What higher levels sent: a plane of chances for each roller, then one of rolls for all. */
    double *inflow;
} lcr_live_level;

/* One block, for boardgames_free(). */
typedef struct lcr_workspace {
    lcr_ways ways;
    lcr_roll_chances chances;
    lcr_live_level live[LCR_LIVE_LEVELS]; /* the level of c chips is at c % LCR_LIVE_LEVELS */
    lcr_weight *moving;                   /* these three can each hold any level */
    lcr_weight *spare;
    lcr_weight *returned;
    int *chips; /* players + 1 */
} lcr_workspace;

double lcr_workspace_bytes(int players, int chips);
/* The levels are not laid out yet. NULL if memory ran out. */
lcr_workspace *lcr_workspace_new(int players, int chips);

#endif
