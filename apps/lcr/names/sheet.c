/*
 * The names are the column under a heading such as "Name". With no heading, they are the only
 * column that is filled. docs/files.md has examples of what is seated and what is refused.
 */
#include "lcr/names/sheet.h"

#include "console/csv.h"
#include "console/text.h"
#include "lcr/names/heading.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_SHEET_MEBIBYTES = 512, NO_LINE = 0 };

static const char usual_separators[] = "\t;,";
/* No name holds a tab, so that separator keeps each row whole. */
static const char no_separator = '\t';

typedef struct sheet_reader {
    const char *path;
    char declared_separator; /* by the file's name or by a `sep=` line; or '\0' */
    const char *separators;  /* those that it might use */
    csv_reader rest;         /* the rows that are still to be read */
    csv_row row;             /* the last one that was */
    bool follows_empty_row;
    int heading_width; /* in cells; 0 if there is no heading */
    int name_column;
    /* Until the first player is seated, unless a heading of several cells has settled it. */
    bool next_row_may_be_heading;
} sheet_reader;

static bool has_suffix(const char *path, const char *suffix)
{
    const char *last_dot = strrchr(path, '.');
    return last_dot && strcasecmp(last_dot, suffix) == 0;
}

bool is_sheet(const char *path)
{
    return has_suffix(path, ".csv") || has_suffix(path, ".tsv");
}

bool is_empty_row(const char *line)
{
    return strspn(line, ",;\t ") == strlen(line);
}

/* The separator that a trimmed line such as `sep=;` declares for Excel; or else '\0'. */
static char separator_declared_by(const char *line)
{
    line += strspn(line, "\"");
    if (strncasecmp(line, "sep=", strlen("sep=")) != 0)
        return '\0';
    line += strlen("sep=");
    if (!line[0])
        return '\t'; /* which trimming took away */
    const char *after = line + 1;
    after += strspn(after, "\"");
    if (!is_empty_row(after))
        return '\0';
    return line[0];
}

/* A line that is no row is kept as an empty one, so that the others keep their numbers. */
static bool read_text(sheet_reader *sheet, line_reader *lines, buffer *text)
{
    buffer_add(text, "");
    line_status status = lines_read_untrimmed(lines);
    for (; status == LINE_READ; status = lines_read_untrimmed(lines)) {
        char trimmed[sizeof lines->text];
        memcpy(trimmed, lines->text, strlen(lines->text) + 1);
        text_trim(trimmed);
        if (separator_declared_by(trimmed)) {
            sheet->declared_separator = separator_declared_by(trimmed);
        } else if (!is_empty_row(trimmed)) {
            buffer_add(text, lines->text);
            lines_renew_allowance(lines);
        }
        buffer_add(text, "\n");

        if (text->length >= (size_t)MAX_SHEET_MEBIBYTES * MEBIBYTE) {
            complain_at(lines->where, "a sheet must be under %d MiB", MAX_SHEET_MEBIBYTES);
            return false;
        }
    }
    return status == LINES_ENDED;
}

static bool read_row(sheet_reader *sheet)
{
    sheet->follows_empty_row = sheet->row.filled == 0;
    return csv_read_row(&sheet->rest, &sheet->row);
}

static place place_of_row(const sheet_reader *sheet)
{
    return (place){.file = sheet->path, .line = sheet->row.line};
}

static bool has_heading_beside_others(const csv_row *row)
{
    return row->filled > 1 && has_heading(row);
}

static bool has_several_cells(const csv_row *row)
{
    return row->count > 1;
}

static bool has_several_cells_but_one_name(const csv_row *row)
{
    return row->count > 1 && row->filled <= 1 && row->fault == CSV_SOUND;
}

/*
 * Looks ahead for the first row that is wanted, trying each separator. Gives a reader that is at
 * that row and has that separator, or one whose line is NO_LINE.
 */
static csv_reader find_row(const sheet_reader *sheet, bool (*is_wanted)(const csv_row *row))
{
    csv_reader found = {.line = NO_LINE};
    csv_row row = {0};
    for (const char *separator = sheet->separators; *separator; separator++) {
        csv_reader reader = sheet->rest;
        reader.separator = *separator;
        while (found.line == NO_LINE || reader.line < found.line) {
            const csv_reader at_row = reader;
            if (!csv_read_row(&reader, &row))
                break;
            if (is_wanted(&row))
                found = at_row;
        }
    }
    free(row.cells.bytes);
    return found;
}

bool is_heading_row(const char *line)
{
    const sheet_reader sheet = {.separators = usual_separators, .rest = {.next = line, .line = 1}};
    return find_row(&sheet, has_heading).line != NO_LINE;
}

/* The rows above the heading are skipped as a title, if an empty row sets them apart. */
static bool read_down_to_heading(sheet_reader *sheet, long heading_line)
{
    int title_rows = 0;
    excerpt title = {""};
    while (read_row(sheet) && sheet->row.line < heading_line) {
        if (sheet->row.filled == 0)
            continue;
        if (title_rows == 0)
            title = text_excerpt(csv_cell(&sheet->row, sheet->row.last_filled));
        title_rows++;
    }

    if (!sheet->follows_empty_row) {
        complain_at(place_of_row(sheet),
                    "'%s' looks like a heading, but the row above may be a player; if it is a "
                    "title, put an empty row below it, and if it is the real heading, write Name "
                    "in its cell above the names",
                    csv_cell(&sheet->row, find_heading_column(&sheet->row, 0)));
        return false;
    }
    if (title_rows > 0)
        complain_at(place_of_row(sheet), "skipped %d row%s above this heading, starting with '%s'",
                    title_rows, plural(title_rows), title.text);
    return true;
}

static bool read_heading(sheet_reader *sheet)
{
    /* A word such as "Players" that stands alone may be only the title of a wider table. */
    csv_reader heading = find_row(sheet, has_heading_beside_others);
    if (heading.line == NO_LINE)
        heading = find_row(sheet, has_heading);
    if (heading.line == NO_LINE)
        return true;
    sheet->rest.separator = heading.separator;
    if (!read_down_to_heading(sheet, heading.line))
        return false;

    const int column = find_heading_column(&sheet->row, 0);
    if (find_heading_column(&sheet->row, column + 1) != NO_COLUMN) {
        complain_at(place_of_row(sheet), "two columns may hold the names; rename one of them");
        return false;
    }
    complain_at(place_of_row(sheet), "skipped the heading '%s'", csv_cell(&sheet->row, column));
    sheet->next_row_may_be_heading = sheet->row.filled == 1;
    sheet->heading_width = sheet->row.count;
    if (sheet->heading_width > 1)
        sheet->name_column = column;
    return true;
}

/* For a sheet whose heading, if it has one, is a single cell and so shows no separator. */
static char find_separator(const sheet_reader *sheet)
{
    /* The first row that can be split decides, if one way leaves one name, as in `Lee, Ann;`. */
    const csv_reader split = find_row(sheet, has_several_cells);
    const csv_reader one_name = find_row(sheet, has_several_cells_but_one_name);
    if (split.line != NO_LINE && one_name.line == split.line)
        return one_name.separator;

    if (split.line == NO_LINE || sheet->heading_width == 1)
        return no_separator;
    if (sheet->declared_separator)
        return sheet->declared_separator;
    return split.separator;
}

/* NULL if the row's name can be told, or else what is wrong. */
static const char *fault_of_row(const sheet_reader *sheet)
{
    const csv_row *row = &sheet->row;
    const char *name = csv_cell(row, sheet->name_column);
    if (row->fault == CSV_OPEN_QUOTE)
        return "a quote is left open";
    if (row->fault == CSV_TEXT_AFTER_QUOTE)
        return "text follows a closing quote; quote the whole cell, and double the quotes in it";
    if (strchr(name, '\n'))
        return "a name cannot hold a line break";
    if (is_heading(name))
        return "this looks like a second heading; keep only one, or use a plain list";
    if (sheet->follows_empty_row && has_heading(row))
        return "a cell such as Name or Player after an empty row may head a second table; keep "
               "only one table, or delete the empty row";
    if (sheet->heading_width > 1 && row->last_filled >= sheet->heading_width)
        return "this row has more columns than the heading; quote a cell that holds a comma";
    if (sheet->heading_width <= 1 && (row->filled > 1 || row->last_filled != sheet->name_column))
        return "there are several columns; head one of them Name, or quote a name with a comma";
    return NULL;
}

static bool seat_row(sheet_reader *sheet, seating seats)
{
    if (sheet->row.filled == 0 && sheet->row.fault == CSV_SOUND)
        return true;
    if (sheet->name_column == NO_COLUMN)
        sheet->name_column = sheet->row.last_filled;
    const char *fault = fault_of_row(sheet);
    if (fault) {
        complain_at(place_of_row(sheet), "%s", fault);
        return false;
    }

    const char *doubtful =
        sheet->next_row_may_be_heading ? find_cell_about_names(&sheet->row) : NULL;
    if (doubtful) {
        complain_at(place_of_row(sheet),
                    "'%s' may be a heading; if so, change it to Name, or else move its row down",
                    text_excerpt(doubtful).text);
        return false;
    }
    sheet->next_row_may_be_heading = false;

    const char *name = csv_cell(&sheet->row, sheet->name_column);
    if (*name)
        return seat_player(seats, name, place_of_row(sheet));
    complain_at(place_of_row(sheet), "skipped a row with no name");
    return true;
}

static bool seat_rows(sheet_reader *sheet, seating seats)
{
    if (!read_heading(sheet))
        return false;
    if (sheet->heading_width <= 1)
        sheet->rest.separator = find_separator(sheet);
    while (read_row(sheet))
        if (!seat_row(sheet, seats))
            return false;

    /* A title, or a heading such as "Guest", cannot be told from a name. */
    const char *first_player = lcr_game_player_name(seats.game, 0);
    if (sheet->heading_width == 0 && first_player)
        note("(No column is headed Name, so the first row, '%s', is a player.)", first_player);
    return true;
}

bool sheet_seat(line_reader *lines, seating seats)
{
    sheet_reader sheet = {
        .path = lines->where.file, .name_column = NO_COLUMN, .next_row_may_be_heading = true};
    if (has_suffix(sheet.path, ".tsv"))
        sheet.declared_separator = '\t';
    buffer text = {0};
    const bool is_read = read_text(&sheet, lines, &text);

    const char declared[] = {sheet.declared_separator, '\0'};
    const bool uses_declared = strpbrk(text.bytes, declared) != NULL;
    sheet.separators = uses_declared ? declared : usual_separators;
    sheet.rest = (csv_reader){.next = text.bytes, .line = 1};
    const bool is_seated = is_read && seat_rows(&sheet, seats);
    free(sheet.row.cells.bytes);
    free(text.bytes);
    return is_seated;
}
