#ifndef APPS_LCR_LCR_H
#define APPS_LCR_LCR_H

#include "common/common.h"

/* Room for any log line: a Wild turn names three players. */
enum { LOG_LINE_BYTES = 3 * LCR_MAX_NAME_BYTES + 128 };

#define WILD_LIMITS "Wild takes at most %d players and %d chips"
#define DICE_LETTERS(rules) (LCR_RULE_WILD & (rules) ? "L, C, R, W and d" : "L, C, R and d")

/* The three commands. */
bool log_game(const arguments *args);
bool play(const arguments *args);
bool find_odds(const arguments *args);

/* players.c: these exit on failure. The first opens --names, or else standard input. */
line_reader *players_list(const arguments *args);
lcr_game *players_seat(const arguments *args);

/* play_log.c */
void play_log_start(const arguments *args);
/* To be called after each settled turn, and each undo. */
void play_log_follow(const lcr_game *game);
/* Brings the file up to date, so that nothing is lost however the program ends. */
void play_log_write(void);
/* A game that broke off before its first turn leaves an old log alone. */
bool play_log_finish(const char *result, bool broke_off);

/* show.c: a game in play on standard output. */

void show_rule_names(unsigned rules, const char *quote);
void show_rules(unsigned rules);
/* Under dot-out, tells a roller who alone has chips how to win. */
void show_last_holder(const lcr_game *game);
void show_chips(const lcr_match *match);
/* The dice and the chips that they passed; and those alone, or the ones that came in after. */
void show_roll(const lcr_game *game);
void show_transfers(const lcr_game *game, bool passed);
int show_name_width(const lcr_game *game);

/* report.c, json.c and victims.c: odds on standard output. */

typedef struct odds_report {
    const arguments *args;
    const lcr_game *game;
    const lcr_odds *odds;
    const lcr_odds *sample; /* the same if simulated; else one for the histogram, or NULL */
    bool has_names;
} odds_report;

/* False if the best seat is too close to call. */
bool report_table(const odds_report *report);
void report_json(const odds_report *report);
void report_victims(const arguments *args, const lcr_match *match);

#endif
