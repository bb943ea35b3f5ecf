#ifndef APPS_LCR_NAMES_H
#define APPS_LCR_NAMES_H

#include "common/lines.h"

#include <boardgames/lcr.h>

/* Seats a player for each line that is not blank, to the end of input. Reports its own errors. */
bool names_read(lcr_game *game, line_reader *reader, bool echo);

#endif
