#include "lcr/lcr.h"

enum { CHANCE_BAR = 30, HISTOGRAM_BAR = 40, HISTOGRAM_ROWS = 16 };

static void end_line_with_bar(double fraction, int full_length)
{
    for (int i = 0; i + 0.5 < fraction * full_length; i++)
        fputs(i == 0 ? "  #" : "#", stdout);
    puts("");
}

/* The low (-1) or high (1) end of Wilson's interval, which is not empty even for no wins. */
static double likely_end(const lcr_odds *odds, int seat, int side)
{
    const double z = 1.959964; /* for 95% */
    const double chance = lcr_odds_win(odds, seat);
    const double weight = lcr_odds_games(odds) > 0 ? z * z / (double)lcr_odds_games(odds) : 0;
    const double reach = sqrt(weight * fmax(chance * (1 - chance) + weight / 4, 0));
    return fmax((chance + weight / 2 + side * reach) / (1 + weight), 0);
}

static void print_chance(const odds_report *report, int seat)
{
    /* A game that is over, or a count of none or all, is not rounded. Nothing else is certain. */
    const double percent = 100 * lcr_odds_win(report->odds, seat);
    const bool is_whole = lcr_game_is_over(report->game) ||
                          (lcr_odds_games(report->odds) > 0 && fmod(percent, 100) == 0);
    if (!is_whole && (percent < 0.001 || percent > 99.999))
        printf("  %8s", percent < 0.001 ? "<0.001%" : ">99.999%");
    else
        printf("  %7.3f%%", percent);
    if (lcr_odds_games(report->odds) > 0)
        printf("  %7.3f%% to %7.3f%%", 100 * likely_end(report->odds, seat, -1),
               100 * likely_end(report->odds, seat, 1));
}

static bool print_chances(const odds_report *report)
{
    const lcr_odds *odds = report->odds;
    const lcr_game *game = report->game;
    const int players = lcr_game_player_count(game);
    const bool is_simulated = lcr_odds_games(odds) > 0;
    int best = 0;
    double least = 1;
    for (int seat = 0; seat < players; seat++) {
        best = lcr_odds_win(odds, seat) > lcr_odds_win(odds, best) ? seat : best;
        least = fmin(least, lcr_odds_win(odds, seat));
    }
    const double spread = lcr_odds_win(odds, best) - least;

    const int name_width = report->has_names ? (int)fmax(show_name_width(report->game), 6) : 0;
    printf("\n   Seat%s%s  Chips    Chance%s\n", name_width > 0 ? "  " : "",
           text_fit("Player", name_width, &(int){0}), is_simulated ? "          95% interval" : "");
    bool is_clear = true;
    for (int seat = 0; seat < players; seat++) {
        const char *name = text_fit(lcr_game_player_name(game, seat), name_width, &(int){0});
        printf("%7d%s%s  %5d", seat + 1, *name ? "  " : "", name, lcr_game_chips(game, seat));
        print_chance(report, seat);
        end_line_with_bar(spread > 0 ? (lcr_odds_win(odds, seat) - least) / spread : 0,
                          is_simulated ? CHANCE_BAR - 1 - name_width : CHANCE_BAR);
        is_clear &= seat == best || likely_end(odds, seat, 1) <= likely_end(odds, best, -1);
    }

    puts("\nThe bars show how far each seat is ahead of the worst.");
    if (report->has_names)
        printf("%s, in seat %d,", lcr_game_player_name(report->game, best), best + 1);
    else
        printf("Seat %d", best + 1);
    puts(is_clear ? " has the best chance." : " leads, but it is too close to call.");
    return is_clear;
}

static void print_length(const odds_report *report)
{
    const double mean = lcr_odds_mean_rolls(report->odds);
    const double deviation = lcr_odds_sd_rolls(report->odds);
    if (lcr_odds_games(report->odds) == 1) {
        printf("That game ended on roll %.0f.\n", mean);
        return;
    }
    printf("The game lasts %.2f rolls on average, with a standard deviation of %.2f.\n", mean,
           deviation);
    if (lcr_odds_games(report->odds) > 0 && deviation > 3 * mean)
        puts("A few very long games decide that mean, so another sample may be far from it.");
    if (report->sample)
        printf("Half of the games end by roll %.0f, and nine in ten by roll %.0f.\n",
               lcr_odds_rolls_percentile(report->sample, 0.5),
               lcr_odds_rolls_percentile(report->sample, 0.9));
}

/* The last row takes in the rare long games, which would otherwise squeeze the rest. */
static void print_histogram(const lcr_odds *sample)
{
    const uint64_t shortest = (uint64_t)lcr_odds_rolls_percentile(sample, 0);
    const uint64_t long_game = (uint64_t)lcr_odds_rolls_percentile(sample, 0.995);
    uint64_t step = 1;
    for (int i = 0; long_game / step - shortest / step >= HISTOGRAM_ROWS; i++)
        step = i % 3 == 1 ? step / 2 * 5 : step * 2; /* 1, 2, 5, 10, 20 and so on */

    double shares[HISTOGRAM_ROWS] = {0};
    double largest = 0;
    uint64_t rolls = 0;
    uint64_t games = 0;
    for (size_t i = 0; (games = lcr_odds_length_at(sample, i, &rolls)) > 0; i++) {
        double *share = &shares[(rolls < long_game ? rolls : long_game) / step - shortest / step];
        *share += (double)games / (double)lcr_odds_games(sample);
        largest = fmax(largest, *share);
    }

    const int width = snprintf(NULL, 0, "%" PRIu64, rolls); /* which is now the longest */
    printf("\n%*s   Games\n", 2 * width + 7, "Rolls");
    for (uint64_t row = 0, low = shortest / step * step; low <= long_game; row++, low += step) {
        const uint64_t high = low + step > long_game ? rolls : low + step - 1;
        printf("   %*" PRIu64 " to %*" PRIu64, width, low, width, high);
        printf("  %5.1f%%", 100 * shares[row]);
        end_line_with_bar(shares[row] / largest, HISTOGRAM_BAR);
    }
}

bool report_table(const odds_report *report)
{
    const lcr_game *game = report->game;
    const uint64_t games = lcr_odds_games(report->odds);
    printf("%s odds for %d players", games ? "Simulated" : "Exact", lcr_game_player_count(game));
    if (games > 0)
        printf(", from %" PRIu64 " game%s", games, PLURAL(games));
    if (lcr_game_is_over(game))
        puts(". The game is over.");
    else
        printf(". Seat %d rolls next.\n", lcr_game_next_seat(game) + 1);
    if (lcr_game_rules(game) & LCR_RULE_WILD)
        puts("They assume that every Wild robs the opponent with the most chips.");

    const bool is_clear = print_chances(report);
    print_length(report);
    if (report->args->lengths)
        print_histogram(report->sample);
    return is_clear;
}
