#include "lcr/lcr.h"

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

/* A name has no control characters, so these two escapes are all that it needs. */
static void print_names(const lcr_game *game)
{
    for (int seat = 0; seat < lcr_game_player_count(game); seat++) {
        printf(seat > 0 ? "\", \"" : ", \"names\": [\"");
        for (const char *next = lcr_game_player_name(game, seat); *next; next++)
            printf("%s%c", *next == '"' || *next == '\\' ? "\\" : "", *next);
    }
    printf("\"]");
}

static void print_lengths(const lcr_odds *sample)
{
    printf(", \"lengths\": [");
    uint64_t rolls = 0;
    uint64_t games = 0;
    for (size_t i = 0; (games = lcr_odds_length_at(sample, i, &rolls)) > 0; i++)
        printf("%s[%" PRIu64 ", %" PRIu64 "]", i > 0 ? ", " : "", rolls, games);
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
    printf(", \"mean_rolls\": %.17g", lcr_odds_mean_rolls(report->odds));
    printf(games == 1 ? ", \"sd_rolls\": null" : ", \"sd_rolls\": %.17g",
           lcr_odds_sd_rolls(report->odds));
    printf(", \"next_seat\": %d, \"pot\": %d, \"rules\": [", lcr_game_next_seat(game) + 1,
           lcr_game_pot(game));
    show_rule_names(lcr_game_rules(game), "\"");
    printf("]");
    if (report->has_names)
        print_names(game);
    if (report->sample) {
        printf(", \"median_rolls\": %.0f", lcr_odds_rolls_percentile(report->sample, 0.5));
        printf(", \"p90_rolls\": %.0f", lcr_odds_rolls_percentile(report->sample, 0.9));
    }
    if (report->args->lengths)
        print_lengths(report->sample);
    if (games > 0) {
        printf(", \"games\": %" PRIu64, games);
        print_by_seat("wins", report, wins);
        print_by_seat("win_error", report, lcr_odds_win_error);
    }
    if (report->sample)
        printf(", \"seed\": \"%" PRIu64 "\"", report->args->seed);
    printf("}\n");
}
