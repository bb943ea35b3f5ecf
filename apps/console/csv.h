/* The rows and cells of a spreadsheet's text, as RFC 4180 has them, with any separator. */
#ifndef APPS_CONSOLE_CSV_H
#define APPS_CONSOLE_CSV_H

#include "console/buffer.h"

#include <stdbool.h>

/* A place in the text, whose line ends are all '\n'. A copy reads on by itself. */
typedef struct csv_reader {
    const char *next;
    long line;
    char separator;
    bool may_be_cut_off;  /* so even between tabs, a quote that is left open is a fault */
    int columns;          /* of a full row, once the heading has shown that; or else 0 */
    long line_after_rows; /* above which each line is taken for a row, with its ditto marks */
} csv_reader;

typedef enum csv_fault {
    CSV_SOUND,
    CSV_OPEN_QUOTE,
    CSV_TEXT_AFTER_QUOTE,
    CSV_DITTO_MARK,  /* or so it seems; between tabs, one that is sure is text */
    CSV_TWO_READINGS /* between tabs, lines that are as full by themselves as when joined */
} csv_fault;

/* What has joined a row's cells or lines, from the least doubtful to the most. */
typedef enum csv_joiner {
    CSV_NO_JOINER,
    CSV_QUOTE_BETWEEN_TABS,    /* where many writers quote nothing */
    CSV_LONE_QUOTE,            /* which stands alone in its cell */
    CSV_LONE_QUOTE_OVER_CELLS, /* whose lines hold a separator after it */
    CSV_TWO_LONE_QUOTES        /* on different lines, the second just after a separator */
} csv_joiner;

/* Starts as zeros, and can be used again and again. The caller frees `cells.bytes`. */
typedef struct csv_row {
    long line; /* on which it starts */
    csv_fault fault;
    csv_joiner joiner;
    int joiner_column; /* from 0 */
    buffer cells;      /* unquoted and trimmed, each with a NUL after it */
    int count;
    int filled;      /* the cells that are not empty */
    int last_filled; /* the column of the last of those, from 0 */
} csv_row;

/* False at the end of the text. */
bool csv_read_row(csv_reader *reader, csv_row *row);
/* For a reader that is inside a quoted cell: whether the text ends inside one of that same row. */
bool csv_row_stays_open(csv_reader reader);

/* Gives "" past the row's last cell. */
const char *csv_cell(const csv_row *row, int column);
const char *csv_cell_after(const char *cell);

#endif
