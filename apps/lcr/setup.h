/* The game that a command starts from: a new one, as its options describe it, or a save. */
#ifndef APPS_LCR_SETUP_H
#define APPS_LCR_SETUP_H

#include <boardgames/lcr_match.h>

#include "console/options.h"

/* The options that every command has. */
typedef struct game_options {
    const char *names_path;
    const char *column;
    int chips;
    bool clockwise;
    bool wild;
    bool dot_out;
} game_options;

extern const char game_help[];

/* Sets their defaults, and adds them to a command's options. */
void game_add_options(option_table *table, game_options *chosen);
/* These two follow options_parse(). A saved game already has all that the options would set. */
void game_check_options(const game_options *chosen);
void game_refuse_options_with_load(const option_table *table);
unsigned game_rules(const game_options *chosen);

/* These end the program on failure. The first gives a game with no players yet. */
lcr_game *game_new(const game_options *chosen);
lcr_match *match_load(const char *path);

#endif
