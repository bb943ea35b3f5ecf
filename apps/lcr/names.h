/* Seating the players. Each call reports its own errors, and needs two players to succeed. */
#ifndef APPS_LCR_NAMES_H
#define APPS_LCR_NAMES_H

#include "common/text/lines.h"

#include <boardgames/lcr.h>

/* Standard input's reader for NULL or "-". Otherwise the file stays open until the program ends. */
line_reader *names_open(const char *path);

typedef enum names_way { NAMES_LISTED, NAMES_ASKED, NAMES_ASKED_UNTIL_BLANK } names_way;

/* Seats a player for each line that holds a name. */
bool names_read(lcr_game *game, line_reader *reader, names_way way);
/* The names end with NULL. They are trimmed in place. */
bool names_from_arguments(lcr_game *game, char *const *names);

#endif
