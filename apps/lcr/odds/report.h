/* What `lcr odds` found, and the ways to print it. */
#ifndef APPS_LCR_ODDS_REPORT_H
#define APPS_LCR_ODDS_REPORT_H

#include <boardgames/lcr_odds.h>

#include <math.h>

typedef struct odds_report {
    const lcr_game *game;
    bool has_names; /* real ones, rather than stand-ins */
    const lcr_odds *odds;
    /* The games that give the percentiles: `odds` if they were simulated, else extra or NULL. */
    const lcr_odds *sample;
    uint64_t seed;
    bool wants_lengths;
} odds_report;

/* The library gives NaN for a figure that it cannot know. MinGW's isnan() fails -Wconversion. */
static inline bool is_unknown(double figure)
{
    return isunordered(figure, figure);
}

/* In table.c, histogram.c and json.c. */
void print_odds_table(const odds_report *report);
void print_histogram(const lcr_odds *sample);
void print_odds_json(const odds_report *report);

#endif
