#include "lcr/odds/report.h"

#include "lcr/show.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum { MAX_ROWS = 16, FULL_BAR = 40 };

static double share_between(const lcr_odds *sample, uint64_t least, uint64_t most)
{
    const uint64_t shorter = least > 0 ? lcr_odds_games_within(sample, least - 1) : 0;
    return (double)(lcr_odds_games_within(sample, most) - shorter) / (double)lcr_odds_games(sample);
}

/* The last row takes in the rare long games, which would otherwise squeeze the rest. */
void report_histogram(const lcr_odds *sample)
{
    const uint64_t shortest = (uint64_t)lcr_odds_rolls_percentile(sample, 0);
    const uint64_t long_game = (uint64_t)lcr_odds_rolls_percentile(sample, 0.995);
    const uint64_t longest = (uint64_t)lcr_odds_rolls_percentile(sample, 1);
    uint64_t step = 1;
    for (int i = 0; long_game / step - shortest / step >= MAX_ROWS; i++)
        step = i % 3 == 1 ? step / 2 * 5 : step * 2; /* 1, 2, 5, 10, 20 and so on */
    const uint64_t first_row = shortest - shortest % step;
    const uint64_t last_row = long_game - long_game % step;

    double largest = share_between(sample, last_row, longest);
    for (uint64_t least = first_row; least < last_row; least += step)
        largest = fmax(largest, share_between(sample, least, least + step - 1));

    const int width = snprintf(NULL, 0, "%" PRIu64, longest);
    printf("\n%*s   Games\n", 2 * width + 7, "Rolls");
    for (uint64_t least = first_row; least <= last_row; least += step) {
        const uint64_t most = least < last_row ? least + step - 1 : longest;
        const double share = share_between(sample, least, most);
        printf("   %*" PRIu64 " to %*" PRIu64 "  %5.1f%%", width, least, width, most, 100 * share);
        show_bar(share / largest, FULL_BAR);
    }
}
