/* Seating the players. Each call reports its own errors, and needs two players to succeed. */
#ifndef APPS_LCR_NAMES_H
#define APPS_LCR_NAMES_H

#include "common/lines.h"

#include <boardgames/lcr.h>

/* Standard input's reader for NULL or "-". Otherwise the file stays open until the program ends. */
line_reader *names_open(const char *path);

enum { NAMES_ECHO = 1, NAMES_END_AT_BLANK = 2 };

/* Seats a player for each line that is not blank, to the end of input unless the flags say. */
bool names_read(lcr_game *game, line_reader *reader, unsigned flags);
bool names_from_arguments(lcr_game *game, char *const *names, int count);

#endif
