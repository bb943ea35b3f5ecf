/* The words that head a column of names. */
#ifndef APPS_LCR_NAMES_HEADING_H
#define APPS_LCR_NAMES_HEADING_H

#include "console/csv.h"

enum { NO_COLUMN = -1 };

/* In these, `wanted` is the heading of --column, or NULL for any that is known, such as "Name". */
bool is_heading(const char *cell, const char *wanted);
/* The first column, from `first` on, whose cell is a heading; or NO_COLUMN. */
int find_heading_column(const csv_row *row, int first, const char *wanted);
bool has_heading(const csv_row *row, const char *wanted);

/* Whether the text has the word "name" or "names" in it, as "First name" has. */
bool mentions_name(const char *text);
int count_cells_that_mention_name(const csv_row *row);

#endif
