#include "lcr/report.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

static const char full_bar[] = "##############################";

/* Wilson's interval stays within 0 and 1, and is not empty for a seat that never won. */
static void print_interval(double chance, double games)
{
    const double z = 1.959964; /* for 95% */
    const double weight = z * z / games;
    const double middle = (chance + weight / 2) / (1 + weight);
    const double reach = sqrt(weight * (chance * (1 - chance) + weight / 4)) / (1 + weight);
    printf("  %7.3f%% to %7.3f%%", 100 * fmax(middle - reach, 0), 100 * (middle + reach));
}

void report_table(const lcr_game *game, const lcr_odds *odds)
{
    const int players = lcr_game_player_count(game);
    const uint64_t games = lcr_odds_games(odds);
    if (games == 0)
        printf("Exact odds for %d players.", players);
    else
        printf("Simulated odds for %d players, from %" PRIu64 " game%s.", players, games,
               games == 1 ? "" : "s");
    printf(" Seat 1 rolls next.\n\n   Seat  Chips    Chance%s\n",
           games > 0 ? "          95% interval" : "");

    double best = 0;
    for (int seat = 0; seat < players; seat++)
        best = fmax(best, lcr_odds_win(odds, seat));
    for (int seat = 0; seat < players; seat++) {
        const double chance = lcr_odds_win(odds, seat);
        const int bar = (int)lround(chance / best * (double)(sizeof full_bar - 1));
        printf("%7d  %5d  %7.3f%%", seat + 1, lcr_game_chips(game, seat), 100 * chance);
        if (games > 0)
            print_interval(chance, (double)games);
        printf("%s%.*s\n", bar > 0 ? "  " : "", bar, full_bar);
    }
    printf("\nThe game lasts %.2f rolls on average, with a standard deviation of %.2f.\n",
           lcr_odds_mean_rolls(odds), lcr_odds_sd_rolls(odds));
}

static void print_by_seat(const char *key, const lcr_odds *odds, int players,
                          double (*value)(const lcr_odds *odds, int seat))
{
    printf(", \"%s\": [", key);
    for (int seat = 0; seat < players; seat++)
        printf("%s%.17g", seat > 0 ? ", " : "", value(odds, seat));
    printf("]");
}

/* Exact, since there are fewer than 2^53 games. */
static double wins(const lcr_odds *odds, int seat)
{
    return (double)lcr_odds_wins(odds, seat);
}

void report_json(const lcr_game *game, const lcr_odds *odds, uint64_t seed)
{
    const int players = lcr_game_player_count(game);
    const uint64_t games = lcr_odds_games(odds);
    printf("{\"method\": \"%s\", \"position\": [", games > 0 ? "simulation" : "exact");
    for (int seat = 0; seat < players; seat++)
        printf("%s%d", seat > 0 ? ", " : "", lcr_game_chips(game, seat));
    printf("]");
    print_by_seat("win", odds, players, lcr_odds_win);
    printf(", \"mean_rolls\": %.17g, \"sd_rolls\": %.17g", lcr_odds_mean_rolls(odds),
           lcr_odds_sd_rolls(odds));
    if (games > 0) {
        printf(", \"games\": %" PRIu64, games);
        print_by_seat("wins", odds, players, wins);
        print_by_seat("win_error", odds, players, lcr_odds_win_error);
        printf(", \"seed\": \"%" PRIu64 "\"", seed);
    }
    printf("}\n");
}
