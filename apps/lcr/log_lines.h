/* The lines of a game's log, in the library's words. */
#ifndef APPS_LCR_LOG_LINES_H
#define APPS_LCR_LOG_LINES_H

#include <boardgames/lcr.h>

#include <stdio.h>

/* Room for any of them: a Wild turn names three players. */
enum { LOG_LINE_BYTES = 3 * LCR_MAX_NAME_BYTES + 128 };

/* False if the write failed. */
static inline bool print_last_turn(const lcr_game *game, FILE *file)
{
    char line[LOG_LINE_BYTES];
    lcr_game_format_turn(game, line, sizeof line);
    return fputs(line, file) != EOF;
}

/* Prints nothing unless the game is over. */
static inline void print_result(const lcr_game *game, FILE *file)
{
    char line[LOG_LINE_BYTES];
    lcr_game_format_result(game, line, sizeof line);
    fputs(line, file);
}

#endif
