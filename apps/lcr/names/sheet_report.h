/* What standard error says of --names: who was seated, or which headings --column could name. */
#ifndef APPS_LCR_NAMES_SHEET_REPORT_H
#define APPS_LCR_NAMES_SHEET_REPORT_H

#include <boardgames/lcr.h>

#include "lcr/names/sheet_text.h"

/* `heading` is "" for a plain list, or a column that has none. */
void report_seated(const char *path, const char *heading, const lcr_game *game);

/* Gives the reason, and the cells that may be headings, but for any that is `spent`. */
void report_headings(place where, const char *reason, const sheet_text *text, const char *spent);

#endif
