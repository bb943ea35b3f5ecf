#ifndef BOARDGAMES_LCR_ODDS_PLAIN_H
#define BOARDGAMES_LCR_ODDS_PLAIN_H

#include "lcr/odds/simulator/batch.h"

/*
 * Plays any batch, one game at a time, with the same counts as the lanes. `chips` is scratch, one
 * for each player. It gives up only when the job stops.
 */
bool lcr_plain_play(const lcr_batch *batch, lcr_batch_result *result, int *chips);

#endif
