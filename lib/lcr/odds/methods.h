/* How every call for odds treats its options. */
#ifndef BOARDGAMES_LCR_ODDS_METHODS_H
#define BOARDGAMES_LCR_ODDS_METHODS_H

#include "core/job.h"

/* The seconds of work to plan, when the caller has not said how many games to play. */
double lcr_odds_budget(const boardgames_options *options);

void lcr_odds_start_job(boardgames_job *job, const boardgames_options *options);

#endif
