/* The odds as one JSON object, at full precision. docs/programs.md lists its keys. */
#include "lcr/odds/report.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

static const char *separator_before(size_t index)
{
    return index > 0 ? ", " : "";
}

static void print_number(const char *key, double value)
{
    if (is_unknown(value))
        printf(", \"%s\": null", key);
    else
        printf(", \"%s\": %.17g", key, value);
}

/* A name has no control characters, so these two escapes are all that it needs. */
static void print_string(const char *text)
{
    putchar('"');
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            putchar('\\');
        putchar(*text);
    }
    putchar('"');
}

static void print_by_seat(const char *key, const odds_report *report,
                          void (*print_value)(const odds_report *report, int seat))
{
    printf(", \"%s\": [", key);
    for (int seat = 0; seat < lcr_game_player_count(report->game); seat++) {
        printf("%s", separator_before((size_t)seat));
        print_value(report, seat);
    }
    printf("]");
}

static void print_chips(const odds_report *report, int seat)
{
    printf("%d", lcr_game_chips(report->game, seat));
}

static void print_name(const odds_report *report, int seat)
{
    print_string(lcr_game_player_name(report->game, seat));
}

static void print_chance(const odds_report *report, int seat)
{
    printf("%.17g", lcr_odds_win(report->odds, seat));
}

static void print_error(const odds_report *report, int seat)
{
    printf("%.17g", lcr_odds_win_error(report->odds, seat));
}

static void print_wins(const odds_report *report, int seat)
{
    printf("%" PRIu64, lcr_odds_wins(report->odds, seat));
}

static void print_rules(unsigned rules)
{
    printf(", \"rules\": [");
    size_t count = 0;
    for (unsigned rule = 1; rule <= rules; rule *= 2) {
        if (rules & rule) {
            printf("%s\"%s\"", separator_before(count), lcr_rule_name(rule));
            count++;
        }
    }
    printf("]");
}

static void print_lengths(const lcr_odds *sample)
{
    printf(", \"lengths\": [");
    for (size_t index = 0;; index++) {
        uint64_t rolls = 0;
        const uint64_t games = lcr_odds_length_at(sample, index, &rolls);
        if (games == 0)
            break;
        printf("%s[%" PRIu64 ", %" PRIu64 "]", separator_before(index), rolls, games);
    }
    printf("]");
}

void print_odds_json(const odds_report *report)
{
    const lcr_game *game = report->game;
    const uint64_t games = lcr_odds_games(report->odds);
    printf("{\"method\": \"%s\"", games > 0 ? "simulation" : "exact");
    print_by_seat("position", report, print_chips);
    print_by_seat("win", report, print_chance);
    print_number("mean_rolls", lcr_odds_mean_rolls(report->odds));
    print_number("sd_rolls", games == 1 ? (double)NAN : lcr_odds_sd_rolls(report->odds));
    print_number("next_seat", lcr_game_next_seat(game) + 1);
    print_number("pot", lcr_game_pot(game));
    print_rules(lcr_game_rules(game));
    if (report->has_names)
        print_by_seat("names", report, print_name);
    if (report->sample) {
        print_number("median_rolls", lcr_odds_rolls_percentile(report->sample, 0.5));
        print_number("p90_rolls", lcr_odds_rolls_percentile(report->sample, 0.9));
    }
    if (report->wants_lengths)
        print_lengths(report->sample);
    if (games > 0) {
        printf(", \"games\": %" PRIu64, games);
        print_by_seat("wins", report, print_wins);
        print_by_seat("win_error", report, print_error);
    }
    if (report->sample)
        printf(", \"seed\": \"%" PRIu64 "\"", report->seed);
    printf("}\n");
}
