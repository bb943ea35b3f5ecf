/* Lists that were saved from a spreadsheet. */
#ifndef APPS_COMMON_TEXT_CSV_H
#define APPS_COMMON_TEXT_CSV_H

#include <stdbool.h>

/* Whether the name ends in .csv or .tsv. */
bool csv_is_file_name(const char *name);
bool csv_is_empty_row(const char *row);

/* Copies the row's cell, unquoted and trimmed, to as large a buffer. False unless it is alone. */
bool csv_only_cell(char *cell, const char *row);

#endif
