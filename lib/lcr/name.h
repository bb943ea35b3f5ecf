#ifndef BOARDGAMES_LCR_NAME_H
#define BOARDGAMES_LCR_NAME_H

#include <boardgames/lcr.h>

/* Checks a player's name and makes a copy, for free(). */
boardgames_status lcr_name_copy(char **out, const char *name);

#endif
