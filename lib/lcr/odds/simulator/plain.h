/* Players of a batch that take one game at a time, with the same counts as the lanes. */
#ifndef BOARDGAMES_LCR_ODDS_PLAIN_H
#define BOARDGAMES_LCR_ODDS_PLAIN_H

#include "lcr/odds/simulator/batch.h"

/* Plays any rules, through the game's own turn code. Every other player is tested against it. */
bool lcr_plain_play(const lcr_batch *batch, lcr_tally *tally);

/* A quicker one for a standard position of any size. */
bool lcr_scalar_play(const lcr_batch *batch, lcr_tally *tally);

#endif
