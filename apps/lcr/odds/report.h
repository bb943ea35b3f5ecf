/* Odds on standard output. */
#ifndef APPS_LCR_ODDS_REPORT_H
#define APPS_LCR_ODDS_REPORT_H

#include <boardgames/lcr_odds.h>

typedef struct odds_report {
    const lcr_game *game;
    const lcr_odds *odds;
    const lcr_odds *sample; /* the same if simulated; else one for the histogram, or NULL */
    uint64_t seed;
    bool has_names;
    bool has_histogram;
} odds_report;

void report_table(const odds_report *report);
void report_json(const odds_report *report);
void report_histogram(const lcr_odds *sample);

#endif
