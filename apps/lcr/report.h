/* Odds on standard output. */
#ifndef APPS_LCR_REPORT_H
#define APPS_LCR_REPORT_H

#include <boardgames/lcr_odds.h>

void report_table(const lcr_game *game, const lcr_odds *odds);
void report_json(const lcr_game *game, const lcr_odds *odds, uint64_t seed);

#endif
