/*
 * The names are the cells below the heading: the first cell that --column names.
 *
 * With no --column, it is the first known heading, such as "Name"; and if there is none, the names
 * are the only column that is filled. That is taken only if no heading or row is in doubt.
 */
#include "lcr/names/sheet.h"

#include "console/text.h"
#include "lcr/names/heading.h"
#include "lcr/names/sheet_report.h"

#include <stdlib.h>
#include <string.h>

typedef struct sheet {
    const char *path;
    const char *wanted; /* by --column; or NULL */
    sheet_text text;
    csv_reader rest; /* the rows below the heading that are still to be read */
    csv_row heading; /* which has no cells if there is none */
    int column;
} sheet;

static place place_of(const sheet *names, const csv_row *row)
{
    return (place){.file = names->path, .line = row->line};
}

static const char *heading_of(const sheet *names)
{
    return names->heading.count > 0 ? csv_cell(&names->heading, names->column) : "";
}

static bool refuse_in_doubt(const sheet *names, const csv_row *row)
{
    report_headings(place_of(names, row), "cannot tell which cells are the names", &names->text,
                    "");
    if (names->heading.count == 0)
        complain(
            "if there is none, add a first row that heads every column, with Name for the names");
    return false;
}

/* A word such as "Players", with an empty row and then several columns below it, may be a title. */
static csv_reader find_heading(const sheet *names)
{
    const csv_reader first =
        sheet_text_find_heading(&names->text, sheet_text_top(&names->text), names->wanted);
    if (first.line == NO_LINE || names->wanted)
        return first;

    csv_reader below = first;
    csv_row row = {0};
    const bool stands_apart = csv_read_row(&below, &row) && row.filled == 1 &&
                              csv_read_row(&below, &row) && row.filled == 0;
    free(row.cells.bytes);
    if (stands_apart && sheet_text_find_columns(&names->text, below).line != NO_LINE)
        return sheet_text_find_heading(&names->text, below, NULL);
    return first;
}

/* An empty row must set a title apart. Above a lone heading, several rows may be players. */
static bool may_have_players_above(const sheet *names)
{
    csv_reader above = sheet_text_top(&names->text);
    above.separator = names->rest.separator;
    csv_row row = {0};
    int filled_rows = 0;
    while (above.line < names->heading.line && csv_read_row(&above, &row))
        filled_rows += row.filled > 0;
    free(row.cells.bytes);
    return row.filled > 0 || (names->heading.filled == 1 && filled_rows > 1);
}

static bool has_second_heading(const sheet *names)
{
    return find_heading_column(&names->heading, names->column + 1, names->wanted) != NO_COLUMN;
}

/* Beside "First name" or "Nickname", the column "Player" may hold only numbers. */
static bool is_heading_in_doubt(const sheet *names)
{
    const bool has_likelier_column = !mentions_name(heading_of(names), AS_WORD) &&
                                     find_mention_of_name(&names->heading, AS_END_OF_WORD);
    return has_likelier_column || has_second_heading(names) || may_have_players_above(names);
}

/* A quote can hide players, so one in doubt is refused or, if it keeps to the format, named. */
static bool has_sound_quotes(const sheet *names, const csv_row *row)
{
    static const char *const faults[] = {
        [CSV_OPEN_QUOTE] = "a quote is left open",
        [CSV_TEXT_AFTER_QUOTE] =
            "text follows a closing quote; quote the whole cell, and double the quotes in it",
        [CSV_DITTO_MARK] =
            "a lone quote may be a ditto mark; write out what it stands for, or delete it",
        [CSV_TWO_READINGS] =
            "a quote joins lines that may each be a row; delete it, or else the tabs in its cell",
    };
    if (row->fault != CSV_SOUND)
        complain_at(place_of(names, row), "%s", faults[row->fault]);
    else if (row->joiner == CSV_LONE_QUOTE_OVER_CELLS)
        complain_at(place_of(names, row),
                    "the lone quote in column %d joins lines %ld to %ld into one row; if it is a "
                    "ditto mark, write out what it stands for",
                    row->joiner_column + 1, row->line, names->rest.line - 1);
    return row->fault == CSV_SOUND;
}

static bool read_heading(sheet *names)
{
    names->rest = find_heading(names);
    if (names->rest.line == NO_LINE) {
        names->rest = sheet_text_top(&names->text);
        if (names->wanted)
            report_headings(NO_PLACE, "no cell has the heading of --column", &names->text, "");
        return !names->wanted;
    }
    csv_read_row(&names->rest, &names->heading);
    const bool may_hide_rows = names->rest.line > names->heading.line + 1;
    if (may_hide_rows && !has_sound_quotes(names, &names->heading))
        return false;
    names->rest.columns = names->heading.count;
    names->column = find_heading_column(&names->heading, 0, names->wanted);
    if (!names->wanted && is_heading_in_doubt(names))
        return refuse_in_doubt(names, &names->heading);
    if (has_second_heading(names))
        complain_at(place_of(names, &names->heading), "two columns have that heading; rename one");
    return !has_second_heading(names);
}

/* The cell that reads like a heading, or NULL. Only in a row that `may_head_table` can any cell. */
static const char *find_likely_heading(const sheet *names, const csv_row *row, bool may_head_table)
{
    const int column = may_head_table ? find_heading_column(row, 0, NULL) : names->column;
    if (column == NO_COLUMN)
        return find_mention_of_name(row, AS_WORD);
    return is_heading(csv_cell(row, column), NULL) ? csv_cell(row, column) : NULL;
}

/* It names the cause, where that is one cell. */
static bool is_row_in_doubt(const sheet *names, const csv_row *row, bool may_head_table)
{
    if (names->heading.count == 0 && (row->filled > 1 || row->last_filled != names->column))
        return true;
    const char *cell = find_likely_heading(names, row, may_head_table);
    if (cell)
        complain_at(place_of(names, row), "this row may head a %s, since it has the cell '%s'",
                    names->heading.count > 0 ? "second table" : "table", text_excerpt(cell).text);
    return cell != NULL;
}

/* NULL if the row's name can be read, or else what is wrong. */
static const char *fault_of_row(const sheet *names, const csv_row *row, bool may_head_table)
{
    const char *name = csv_cell(row, names->column);
    const char *heading = heading_of(names);
    if (strchr(name, '\n'))
        return "a name cannot hold a line break";
    if (*heading && (may_head_table ? has_heading(row, heading) : is_heading(name, heading)))
        return "this row heads a second table; delete that table, or move any new players in it "
               "up into the first";
    if (*heading && row->last_filled >= names->heading.count)
        return "this row has more columns than the heading; head them all, or quote the cell that "
               "was split";
    return NULL;
}

static bool seat_row(sheet *names, const csv_row *row, bool may_head_table, seating seats)
{
    if (names->column == NO_COLUMN)
        names->column = row->last_filled;
    const char *fault = fault_of_row(names, row, may_head_table);
    if (fault) {
        complain_at(place_of(names, row), "%s", fault);
        return false;
    }
    if (!names->wanted && is_row_in_doubt(names, row, may_head_table))
        return refuse_in_doubt(names, row);

    const char *name = csv_cell(row, names->column);
    if (*name)
        return seat_player(seats, name, place_of(names, row));
    complain_at(place_of(names, row), "skipped a row with no name");
    return true;
}

/* A table may start after an empty row, or at once unless a heading of several cells came first. */
static bool seat_rows(sheet *names, seating seats)
{
    if (names->heading.count <= 1)
        names->rest.separator =
            sheet_text_separator(&names->text, names->rest, names->heading.count == 1);
    bool may_head_table = names->heading.filled <= 1;
    bool is_seated = true;
    csv_row row = {0};
    while (is_seated && csv_read_row(&names->rest, &row)) {
        if (row.filled > 0 || row.fault != CSV_SOUND)
            is_seated =
                has_sound_quotes(names, &row) && seat_row(names, &row, may_head_table, seats);
        may_head_table = row.filled == 0;
    }
    free(row.cells.bytes);
    return is_seated;
}

static bool report(const sheet *names, const lcr_game *game)
{
    report_seated(names->path, heading_of(names), game);
    if (lcr_game_player_count(game) > 0 || names->heading.count == 0)
        return true;
    report_headings(place_of(names, &names->heading), "the column of names is empty", &names->text,
                    heading_of(names));
    return false;
}

bool sheet_seat(name_list list, seating seats)
{
    sheet names = {.path = list.lines->where.file, .wanted = list.column, .column = NO_COLUMN};
    const bool is_seated =
        sheet_text_read(&names.text, list.lines, list.ends_at_blank ? list.column : NULL) &&
        read_heading(&names) && seat_rows(&names, seats) && report(&names, seats.game);
    free(names.heading.cells.bytes);
    free(names.text.rows.bytes);
    return is_seated;
}
