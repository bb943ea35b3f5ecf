/* The lines of a game's log, in the library's words. */
#ifndef APPS_LCR_LOG_LINES_H
#define APPS_LCR_LOG_LINES_H

#include <boardgames/lcr.h>

#include <stdio.h>
#include <string.h>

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

/* Whether the line could be one of those turns, as the first line of a log is. */
static inline bool is_turn_of_log(const char *line)
{
    const char *chips = strstr(line, ": chips ");
    return chips && (strstr(chips, ", rolls ") || strstr(chips, ", no roll"));
}

#endif
