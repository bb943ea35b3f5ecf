/* The lengths of the simulated games, as rows of bars. */
#include "lcr/odds/report.h"

#include "console/text.h"
#include "lcr/screen.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum { MAX_ROWS = 16, LONGEST_BAR = 40 };

/* The last row takes in the rare long games, which would otherwise squeeze the rest. */
static const double share_in_even_rows = 0.995;

/* The fewest rolls within which that share of the measured games ended. */
static uint64_t length_of_share(const lcr_odds *sample, double share)
{
    const double wanted = share * (double)lcr_odds_games_within(sample, UINT64_MAX);
    uint64_t rolls = 0;
    uint64_t games = lcr_odds_length_at(sample, 0, &rolls);
    for (size_t index = 1; (double)games < wanted; index++)
        games += lcr_odds_length_at(sample, index, &rolls);
    return rolls;
}

/* The least of 1, 2, 5, 10, 20 and so on that fits those lengths into the rows. */
static uint64_t rolls_per_row(uint64_t shortest, uint64_t longest)
{
    static const uint64_t digits[] = {1, 2, 5};

    for (uint64_t power = 1;; power *= 10) {
        for (size_t i = 0; i < sizeof digits / sizeof *digits; i++) {
            const uint64_t step = digits[i] * power;
            if (longest / step - shortest / step < MAX_ROWS)
                return step;
        }
    }
}

void print_histogram(const lcr_odds *sample)
{
    const uint64_t shortest = length_of_share(sample, 0);
    const uint64_t long_game = length_of_share(sample, share_in_even_rows);
    const uint64_t step = rolls_per_row(shortest, long_game);
    const uint64_t first_low = shortest / step * step;
    const uint64_t last_row = (long_game - first_low) / step;

    const uint64_t all_games = lcr_odds_games(sample);
    double shares[MAX_ROWS];
    double largest_share = 0;
    uint64_t games_so_far = 0;
    for (uint64_t row = 0; row <= last_row; row++) {
        const uint64_t high = first_low + (row + 1) * step - 1;
        const uint64_t games = row < last_row ? lcr_odds_games_within(sample, high) : all_games;
        shares[row] = (double)(games - games_so_far) / (double)all_games;
        largest_share = fmax(largest_share, shares[row]);
        games_so_far = games;
    }

    const bool is_longest_known = !is_unknown(lcr_odds_rolls_percentile(sample, 1));
    const uint64_t longest = length_of_share(sample, 1);
    const int width = number_width((int64_t)longest);
    printf("\n%*s   Games\n", 2 * width + 7, "Rolls");
    for (uint64_t row = 0; row <= last_row; row++) {
        const uint64_t low = first_low + row * step;
        printf("   %*" PRIu64, width, low);
        if (row < last_row)
            printf(" to %*" PRIu64, width, low + step - 1);
        else if (is_longest_known)
            printf(" to %*" PRIu64, width, longest);
        else
            printf(" or %*s", width, "more");
        printf("  %5.1f%%", 100 * shares[row]);
        screen_bar(shares[row] / largest_share, LONGEST_BAR);
    }
}
