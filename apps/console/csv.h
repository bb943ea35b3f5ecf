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
    bool may_be_cut_off;    /* so even between tabs, a quote that is left open is a fault */
    int columns;            /* of a full row, once the heading has shown that; or else 0 */
    long line_after_dittos; /* above which a lone quote is known to be a ditto mark */
} csv_reader;

typedef enum csv_fault {
    CSV_SOUND,
    CSV_OPEN_QUOTE,
    CSV_TEXT_AFTER_QUOTE,
    CSV_DITTO_MARK /* or so it seems; between tabs, one that is sure is text */
} csv_fault;

/* Starts as zeros, and can be used again and again. The caller frees `cells.bytes`. */
typedef struct csv_row {
    long line; /* on which it starts */
    csv_fault fault;
    bool has_lone_quote; /* which was taken to open a cell */
    buffer cells;        /* unquoted and trimmed, each with a NUL after it */
    int count;
    int filled;      /* the cells that are not empty */
    int last_filled; /* the column of the last of those, from 0 */
} csv_row;

/* False at the end of the text. */
bool csv_read_row(csv_reader *reader, csv_row *row);

/* Gives "" past the row's last cell. */
const char *csv_cell(const csv_row *row, int column);
const char *csv_cell_after(const char *cell);

#endif
