#include "lcr/names/sheet_report.h"

#include "console/text.h"
#include "lcr/names/heading.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NAMES_SHOWN = 12, LONGEST_HEADING_BYTES = 200, HEADINGS_SHOWN_BYTES = 600 };

static void add_quoted(buffer *list, const char *item)
{
    buffer_add(list, list->length > 0 ? ", '" : "'");
    buffer_add(list, item);
    buffer_add(list, "'");
}

void report_seated(const char *path, const char *heading, const lcr_game *game)
{
    const int players = lcr_game_player_count(game);
    if (players == 0)
        return;
    buffer names = {0};
    for (int seat = 0; seat < players - 1 && seat < MOST_NAMES_SHOWN - 1; seat++)
        add_quoted(&names, text_excerpt(lcr_game_player_name(game, seat)).text);
    if (players > MOST_NAMES_SHOWN)
        buffer_add(&names, ", ...");
    add_quoted(&names, text_excerpt(lcr_game_player_name(game, players - 1)).text);

    if (*heading)
        complain("%s: seated %d from the column '%s': %s", path, players,
                 text_excerpt(heading).text, names.bytes);
    else
        complain("%s: seated %d: %s", path, players, names.bytes);
    free(names.bytes);
}

/* A heading is shown whole, so that it can be copied, unless it is too long to be one. */
static void add_cells(buffer *list, const csv_row *row, const char *spent)
{
    const char *cell = csv_cell(row, 0);
    for (int column = 0; column < row->count && list->length < HEADINGS_SHOWN_BYTES; column++) {
        if (*cell && strcmp(cell, spent) != 0)
            add_quoted(list, strlen(cell) > LONGEST_HEADING_BYTES ? text_excerpt(cell).text : cell);
        cell = csv_cell_after(cell);
    }
}

/* A row may head a table if it is the widest since an empty one, or is a known heading alone. */
static buffer list_headings(const sheet_text *text, const char *spent)
{
    csv_reader reader = sheet_text_top(text);
    reader.separator = sheet_text_separator(text, reader, false);
    buffer list = {0};
    buffer_add(&list, "");
    csv_row row = {0};
    int widest = 0;
    while (list.length < HEADINGS_SHOWN_BYTES && csv_read_row(&reader, &row)) {
        if (row.filled > widest || (row.filled == 1 && has_heading(&row, NULL)))
            add_cells(&list, &row, spent);
        if (row.filled > widest || row.filled == 0)
            widest = row.filled;
    }
    if (list.length >= HEADINGS_SHOWN_BYTES)
        buffer_add(&list, ", ...");
    free(row.cells.bytes);
    return list;
}

void report_headings(place where, const char *reason, const sheet_text *text, const char *spent)
{
    const buffer headings = list_headings(text, spent);
    complain_at(where, "%s; --column HEADING seats those below that cell, and nobody above it",
                reason);
    if (headings.length > 0)
        complain("these may be headings: %s", headings.bytes);
    free(headings.bytes);
}
