/* A game in play on standard output, and the columns that the odds use too. */
#ifndef APPS_LCR_SHOW_H
#define APPS_LCR_SHOW_H

#include <boardgames/lcr.h>

/* Everyone's chips and the pot. */
void show_chips(const lcr_game *game);

/* The dice of the last turn, and then where they sent the chips. */
void show_roll(const lcr_game *game);
void show_transfers(const lcr_game *game);

/* Tells of `count` turns without dice, which started at seat `first` and have just ended. */
void show_passed_over(const lcr_game *game, int first, int count);

/* The width of a column of names, and a name padded or cut to fit it. */
int show_name_width(const lcr_game *game);
void show_name(const lcr_game *game, int seat, int width);

/* Ends the line with a bar. */
void show_bar(double fraction, int full_length);

#endif
