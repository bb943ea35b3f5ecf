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

/* Only a cell that is sure to be a heading can be judged by its end: Kaname is a player. */
typedef enum mention { AS_WORD, AS_END_OF_WORD } mention;

/* Whether the text has "name" or "names" in it. */
bool mentions_name(const char *text, mention how);
/* The first such cell of the row; or NULL. */
const char *find_mention_of_name(const csv_row *row, mention how);

#endif
