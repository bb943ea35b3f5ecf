#ifndef BOARDGAMES_LCR_ODDS_EXACT_H
#define BOARDGAMES_LCR_ODDS_EXACT_H

#include "core/job.h"
#include "lcr/odds/odds.h"
#include "lcr/odds/position.h"

/* The memory that a job takes, or UINT64_MAX if no amount would do. */
uint64_t lcr_exact_bytes(const lcr_position *position);

/* Roughly how long one core takes. */
double lcr_exact_seconds(const lcr_position *position);

/* Fills in zeroed odds, for a position that fits and has two holders. */
boardgames_status lcr_exact_solve(lcr_odds *odds, const lcr_position *position,
                                  boardgames_job *job);

#endif
