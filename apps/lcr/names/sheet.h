/* Seats the players in one column of a .csv or .tsv, and refuses to guess which. */
#ifndef APPS_LCR_NAMES_SHEET_H
#define APPS_LCR_NAMES_SHEET_H

#include "console/lines.h"
#include "lcr/players.h"

bool is_sheet(const char *path);
/* If it is false, it has said why. */
bool sheet_seat(line_reader *lines, seating seats);

/* A plain list may have been pasted from a sheet, and so it shares these. */
bool is_empty_row(const char *line);
bool is_heading_row(const char *line);

#endif
