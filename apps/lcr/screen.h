/* Shows a game in play on standard output. */
#ifndef APPS_LCR_SCREEN_H
#define APPS_LCR_SCREEN_H

#include <boardgames/lcr_match.h>

void screen_name_rules(unsigned rules);
void screen_explain_rules(unsigned rules);

/* Everyone's chips, and the pot. */
void screen_chips(const lcr_match *match);
/* Tells of `count` players in a row, from the seat `first`, who were passed over. */
void screen_chipless(const lcr_game *game, int first, int count);
/* Under dot-out, tells a roller who alone has chips how to win. */
void screen_last_holder(const lcr_game *game);

/* The last roll's dice, and where its chips went as far as that is settled. */
void screen_roll(const lcr_match *match);
/* Counts the last roll's transfers, but for those of Wilds whose victims are still to be chosen. */
int count_settled_transfers(const lcr_match *match);
/* Shows those transfers from the index `first` on. */
void screen_transfers(const lcr_match *match, int first);

/* The columns that a table gives to the players' names. */
int screen_name_width(const lcr_game *game);
/* Ends a row with a bar, which is `full_length` long for a fraction of 1. */
void screen_bar(double fraction, int full_length);

#endif
