/* The odds as a table, with sentences that say how far to trust it. */
#include "lcr/odds/report.h"

#include "console/text.h"
#include "lcr/screen.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum { CHANCE_BAR = 30, SECONDS_TO_SUGGEST = 10 };

typedef struct interval {
    double low;
    double high;
} interval;

static bool is_simulated(const odds_report *report)
{
    return lcr_odds_games(report->odds) > 0;
}

/* Wilson's 95% interval, which is not empty even for a seat with no wins. */
static interval likely_chance(const odds_report *report, int seat)
{
    const double chance = lcr_odds_win(report->odds, seat);
    if (!is_simulated(report))
        return (interval){chance, chance};
    const double z = 1.959964;
    const double weight = z * z / (double)lcr_odds_games(report->odds);
    const double middle = (chance + weight / 2) / (1 + weight);
    const double reach = sqrt(weight * (chance * (1 - chance) + weight / 4)) / (1 + weight);
    return (interval){fmax(middle - reach, 0), middle + reach};
}

static int best_seat(const odds_report *report)
{
    int best = 0;
    for (int seat = 1; seat < lcr_game_player_count(report->game); seat++)
        if (lcr_odds_win(report->odds, seat) > lcr_odds_win(report->odds, best))
            best = seat;
    return best;
}

static double least_chance(const odds_report *report)
{
    double least = 1;
    for (int seat = 0; seat < lcr_game_player_count(report->game); seat++)
        least = fmin(least, lcr_odds_win(report->odds, seat));
    return least;
}

static bool is_clearly_ahead(const odds_report *report, int best)
{
    const double lowest = likely_chance(report, best).low;
    for (int seat = 0; seat < lcr_game_player_count(report->game); seat++)
        if (seat != best && likely_chance(report, seat).high > lowest)
            return false;
    return true;
}

static void print_introduction(const odds_report *report)
{
    const lcr_game *game = report->game;
    const int players = lcr_game_player_count(game);
    const uint64_t games = lcr_odds_games(report->odds);
    if (is_simulated(report))
        printf("Simulated odds for %d players, from %" PRIu64 " game%s. ", players, games,
               plural((int64_t)games));
    else
        printf("Exact odds for %d players. ", players);
    if (lcr_game_is_over(game))
        puts("The game is over.");
    else
        printf("Seat %d rolls next.\n", lcr_game_next_seat(game) + 1);
    if (lcr_game_rules(game) & LCR_RULE_WILD)
        puts("They assume that every Wild robs the opponent with the most chips.");
}

/* A chance is never rounded to 0 or 100%, unless that is just what it is or what was counted. */
static void print_chance(const odds_report *report, int seat)
{
    const double percent = 100 * lcr_odds_win(report->odds, seat);
    const bool is_none_or_all = is_simulated(report) && (percent == 0 || percent == 100);
    const bool needs_no_rounding = is_none_or_all || lcr_game_is_over(report->game);
    if (!needs_no_rounding && percent < 0.001)
        printf("   <0.001%%");
    else if (!needs_no_rounding && percent > 99.999)
        printf("  >99.999%%");
    else
        printf("  %7.3f%%", percent);

    if (is_simulated(report)) {
        const interval likely = likely_chance(report, seat);
        printf("  %7.3f%% to %7.3f%%", 100 * likely.low, 100 * likely.high);
    }
}

static int name_column_width(const odds_report *report)
{
    if (!report->has_names)
        return 0;
    const int widest_name = screen_name_width(report->game);
    const int heading = text_width("Player");
    return widest_name > heading ? widest_name : heading;
}

static void print_name(const char *name, int width)
{
    if (width == 0)
        return;
    printf("  ");
    text_print_in_width(name, width);
}

static void print_seats(const odds_report *report, int best)
{
    const int name_width = name_column_width(report);
    printf("\n   Seat");
    print_name("Player", name_width);
    printf("  Chips    Chance");
    puts(is_simulated(report) ? "          95% interval" : "");

    /* Beside the intervals, the bars give up room to the names, so that a row fits the screen. */
    const int bar_length = is_simulated(report) ? CHANCE_BAR - 1 - name_width : CHANCE_BAR;
    const double least = least_chance(report);
    const double best_lead = lcr_odds_win(report->odds, best) - least;
    for (int seat = 0; seat < lcr_game_player_count(report->game); seat++) {
        printf("%7d", seat + 1);
        print_name(lcr_game_player_name(report->game, seat), name_width);
        printf("  %5d", lcr_game_chips(report->game, seat));
        print_chance(report, seat);
        const double lead = lcr_odds_win(report->odds, seat) - least;
        screen_bar(best_lead > 0 ? lead / best_lead : 0, bar_length);
    }
    puts("\nThe bars show how far each seat is ahead of the worst.");
}

static void print_mean_length(const odds_report *report)
{
    const double mean = lcr_odds_mean_rolls(report->odds);
    const double deviation = lcr_odds_sd_rolls(report->odds);
    if (is_unknown(mean)) {
        puts("Some games ran too long to measure, so the mean length is unknown.");
    } else if (lcr_odds_games(report->odds) == 1) {
        printf("That game ended on roll %.0f.\n", mean);
    } else {
        printf("The game lasts %.2f rolls on average, with a standard deviation of %.2f.\n", mean,
               deviation);
        if (is_simulated(report) && deviation > 3 * mean)
            puts("A few very long games decide that mean, so another sample may be far from it.");
    }
}

static void print_percentiles(const lcr_odds *sample)
{
    const double half = lcr_odds_rolls_percentile(sample, 0.5);
    const double nine_in_ten = lcr_odds_rolls_percentile(sample, 0.9);
    if (is_unknown(half))
        return;
    printf("Half of the games end by roll %.0f", half);
    if (!is_unknown(nine_in_ten))
        printf(", and nine in ten by roll %.0f", nine_in_ten);
    puts(".");
}

void print_odds_table(const odds_report *report)
{
    print_introduction(report);
    const int best = best_seat(report);
    print_seats(report, best);

    const bool is_clear = is_clearly_ahead(report, best);
    if (report->has_names)
        printf("%s, in seat %d,", lcr_game_player_name(report->game, best), best + 1);
    else
        printf("Seat %d", best + 1);
    puts(is_clear ? " has the best chance." : " leads, but it is too close to call.");

    print_mean_length(report);
    if (lcr_odds_games(report->sample) > 1)
        print_percentiles(report->sample);
    if (report->wants_lengths)
        print_histogram(report->sample);
    if (!is_clear)
        printf("More games may settle which seat is best: try --games %" PRIu64 " --time %d.\n",
               10 * lcr_odds_games(report->odds), SECONDS_TO_SUGGEST);
}
