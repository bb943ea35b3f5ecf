#include "lcr/odds/report.h"

#include "lcr/setup.h"

#include <inttypes.h>
#include <stdio.h>

static void print_by_seat(const char *key, const odds_report *report,
                          double (*value)(const lcr_odds *odds, int seat))
{
    printf(", \"%s\": [", key);
    for (int seat = 0; seat < lcr_game_player_count(report->game); seat++)
        printf("%s%.17g", seat > 0 ? ", " : "", value(report->odds, seat));
    printf("]");
}

/* Exact, since there are fewer than 2^53 games. */
static double wins(const lcr_odds *odds, int seat)
{
    return (double)lcr_odds_wins(odds, seat);
}

static void print_number(const char *key, double number)
{
    printf(", \"%s\": %.17g", key, number);
}

/* A name has no control characters, so these two escapes are all that it needs. */
static void print_names(const lcr_game *game)
{
    printf(", \"names\": [");
    for (int seat = 0; seat < lcr_game_player_count(game); seat++) {
        printf("%s\"", seat > 0 ? ", " : "");
        for (const char *next = lcr_game_player_name(game, seat); *next; next++)
            printf("%s%c", *next == '"' || *next == '\\' ? "\\" : "", *next);
        printf("\"");
    }
    printf("]");
}

static void print_rules(unsigned rules)
{
    printf(", \"rules\": [");
    for (int bit = 0, listed = 0; bit < RULE_COUNT; bit++)
        if (rules >> bit & 1)
            printf("%s\"%s\"", listed++ > 0 ? ", " : "", rule_names[bit]);
    printf("]");
}

static void print_lengths(const lcr_odds *sample)
{
    const uint64_t games = lcr_odds_games(sample);
    printf(", \"lengths\": [");
    for (uint64_t listed = 0; listed < games;) {
        /* The shortest game that is not listed yet. */
        const double rolls =
            lcr_odds_rolls_percentile(sample, ((double)listed + 0.5) / (double)games);
        const uint64_t within = lcr_odds_games_within(sample, (uint64_t)rolls);
        printf("%s[%.0f, %" PRIu64 "]", listed > 0 ? ", " : "", rolls, within - listed);
        listed = within;
    }
    printf("]");
}

void report_json(const odds_report *report)
{
    const lcr_game *game = report->game;
    const uint64_t games = lcr_odds_games(report->odds);
    printf("{\"method\": \"%s\", \"position\": [", games > 0 ? "simulation" : "exact");
    for (int seat = 0; seat < lcr_game_player_count(game); seat++)
        printf("%s%d", seat > 0 ? ", " : "", lcr_game_chips(game, seat));
    printf("]");
    print_by_seat("win", report, lcr_odds_win);
    print_number("mean_rolls", lcr_odds_mean_rolls(report->odds));
    if (games == 1)
        printf(", \"sd_rolls\": null");
    else
        print_number("sd_rolls", lcr_odds_sd_rolls(report->odds));
    print_number("next_seat", lcr_game_next_seat(game) + 1);
    print_number("pot", lcr_game_pot(game));
    print_rules(lcr_game_rules(game));
    if (report->has_names)
        print_names(game);
    if (report->sample) {
        print_number("median_rolls", lcr_odds_rolls_percentile(report->sample, 0.5));
        print_number("p90_rolls", lcr_odds_rolls_percentile(report->sample, 0.9));
    }
    if (report->has_histogram)
        print_lengths(report->sample);
    if (games > 0) {
        print_number("games", (double)games);
        print_by_seat("wins", report, wins);
        print_by_seat("win_error", report, lcr_odds_win_error);
    }
    if (report->sample)
        printf(", \"seed\": \"%" PRIu64 "\"", report->seed);
    printf("}\n");
}
