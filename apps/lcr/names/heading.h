/* The words that head a column of names. */
#ifndef APPS_LCR_NAMES_HEADING_H
#define APPS_LCR_NAMES_HEADING_H

#include "console/csv.h"

enum { NO_COLUMN = -1 };

/* Whether the cell is "Name", "Player" or their plurals, in any letter case, with a colon or not.
 */
bool is_heading(const char *cell);
bool has_heading(const csv_row *row);
/* The first column, from `first` on, whose cell is a heading; or NO_COLUMN. */
int find_heading_column(const csv_row *row, int first);

/* The first cell that has the word "name" or "names" in it, as "Full name" has; or NULL. */
const char *find_cell_about_names(const csv_row *row);

#endif
