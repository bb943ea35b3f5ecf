/* The text of a sheet, and the separator between its cells, which its rows have to show. */
#ifndef APPS_LCR_NAMES_SHEET_TEXT_H
#define APPS_LCR_NAMES_SHEET_TEXT_H

#include "console/csv.h"
#include "console/lines.h"

#define USUAL_SEPARATORS "\t;,|"

enum { NO_LINE = 0 };

typedef struct sheet_text {
    buffer rows;                              /* which the caller frees */
    char declared_separator;                  /* by the file's name or a `sep=` line; or '\0' */
    char separators[sizeof USUAL_SEPARATORS]; /* those that it may use */
    bool has_answers_below;
} sheet_text;

bool is_named_as_sheet(const char *path);

/*
 * Reads to the end. If a game's answers follow the sheet, `last_heading` is not NULL, and it stops
 * at the first empty row below that heading. If it is false, it has said why.
 */
bool sheet_text_read(sheet_text *text, line_reader *lines, const char *last_heading);
/* A reader at its first row, which has no separator yet. */
csv_reader sheet_text_top(const sheet_text *text);

/*
 * These look ahead for the first such row, trying each separator. They give a reader that is at
 * that row and has that separator, or one whose line is NO_LINE.
 */
csv_reader sheet_text_find_heading(const sheet_text *text, csv_reader from, const char *wanted);
csv_reader sheet_text_find_columns(const sheet_text *text, csv_reader from);

/* For rows whose heading shows no separator: they have none, or it `is_one_cell`. */
char sheet_text_separator(const sheet_text *text, csv_reader from, bool is_one_cell);

/* A plain list may have been pasted from a sheet, and so it shares these. */
bool is_empty_row(const char *line);
csv_reader find_heading_in_line(const char *line, const char *wanted);
/* True if a list's first line shows that it is no list at all. It then says what it is. */
bool refuse_other_kind_of_file(const char *first_line, place where);

#endif
