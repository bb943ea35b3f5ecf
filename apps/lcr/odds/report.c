#include "lcr/odds/report.h"

#include "lcr/show.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

typedef struct interval {
    double low;
    double high;
} interval;

/* Wilson's interval stays within 0 and 1, and is not empty for a seat that never won. */
static interval interval_of(const lcr_odds *odds, int seat)
{
    const double chance = lcr_odds_win(odds, seat);
    if (lcr_odds_games(odds) == 0)
        return (interval){chance, chance};
    const double z = 1.959964; /* for 95% */
    const double weight = z * z / (double)lcr_odds_games(odds);
    const double middle = (chance + weight / 2) / (1 + weight);
    const double reach = sqrt(weight * (chance * (1 - chance) + weight / 4)) / (1 + weight);
    return (interval){fmax(middle - reach, 0), middle + reach};
}

static void print_heading(const odds_report *report)
{
    const lcr_game *game = report->game;
    const uint64_t games = lcr_odds_games(report->odds);
    printf("%s odds for %d players", games > 0 ? "Simulated" : "Exact",
           lcr_game_player_count(game));
    if (games > 0)
        printf(", from %" PRIu64 " game%s", games, games == 1 ? "" : "s");
    if (lcr_game_is_over(game))
        puts(". The game is over.");
    else
        printf(". Seat %d rolls next.\n", lcr_game_next_seat(game) + 1);
    if (lcr_game_rules(game) & LCR_RULE_WILD)
        puts("They assume that every Wild robs the opponent with the most chips.");
}

/* Returns the best seat. */
static int print_chances(const odds_report *report)
{
    const lcr_odds *odds = report->odds;
    const int players = lcr_game_player_count(report->game);
    const bool is_simulated = lcr_odds_games(odds) > 0;
    int best = 0;
    double least = 1;
    for (int seat = 0; seat < players; seat++) {
        best = lcr_odds_win(odds, seat) > lcr_odds_win(odds, best) ? seat : best;
        least = fmin(least, lcr_odds_win(odds, seat));
    }
    const double spread = lcr_odds_win(odds, best) - least;

    const int name_width = report->has_names ? (int)fmax(show_name_width(report->game), 6) : 0;
    const int full_bar = is_simulated ? 29 - name_width : 30;
    printf("\n   Seat%-*s  Chips    Chance%s\n", name_width > 0 ? name_width + 2 : 0,
           name_width > 0 ? "  Player" : "", is_simulated ? "          95% interval" : "");
    for (int seat = 0; seat < players; seat++) {
        const double chance = lcr_odds_win(odds, seat);
        const interval likely = interval_of(odds, seat);
        printf("%7d%s", seat + 1, name_width > 0 ? "  " : "");
        show_name(report->game, seat, name_width);
        printf("  %5d  %7.3f%%", lcr_game_chips(report->game, seat), 100 * chance);
        if (is_simulated)
            printf("  %7.3f%% to %7.3f%%", 100 * likely.low, 100 * likely.high);
        show_bar(spread > 0 ? (chance - least) / spread : 0, full_bar);
    }
    return best;
}

static void print_verdict(const odds_report *report, int best)
{
    bool is_clear = true;
    for (int seat = 0; seat < lcr_game_player_count(report->game); seat++)
        if (seat != best &&
            interval_of(report->odds, seat).high > interval_of(report->odds, best).low)
            is_clear = false;
    puts("\nThe bars show how far each seat is ahead of the worst.");
    if (report->has_names)
        printf("%s, in seat %d,", lcr_game_player_name(report->game, best), best + 1);
    else
        printf("Seat %d", best + 1);
    puts(is_clear ? " has the best chance." : " leads, but it is too close to call.");
}

static void print_length(const odds_report *report)
{
    if (lcr_odds_games(report->odds) == 1) {
        printf("That game ended on roll %.0f.\n", lcr_odds_mean_rolls(report->odds));
        return;
    }
    printf("The game lasts %.2f rolls on average, with a standard deviation of %.2f.\n",
           lcr_odds_mean_rolls(report->odds), lcr_odds_sd_rolls(report->odds));
    if (report->sample)
        printf("Half of the games end by roll %.0f, and nine in ten by roll %.0f.\n",
               lcr_odds_rolls_percentile(report->sample, 0.5),
               lcr_odds_rolls_percentile(report->sample, 0.9));
}

void report_table(const odds_report *report)
{
    print_heading(report);
    print_verdict(report, print_chances(report));
    print_length(report);
    if (report->has_histogram)
        report_histogram(report->sample);
}
