#include "lcr/names/sheet_text.h"

#include "console/content.h"
#include "console/text.h"
#include "lcr/names/heading.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_SHEET_MEBIBYTES = 512 };

/* No text holds a control code, so this one keeps each row whole. */
static const char no_separator = '\x1F';

static bool has_suffix(const char *path, const char *suffix)
{
    const char *last_dot = strrchr(path, '.');
    return last_dot && strcasecmp(last_dot, suffix) == 0;
}

bool is_named_as_sheet(const char *path)
{
    return has_suffix(path, ".csv") || has_suffix(path, ".tsv");
}

bool is_empty_row(const char *line)
{
    return strspn(line, USUAL_SEPARATORS " ") == strlen(line);
}

bool refuse_other_kind_of_file(const char *first_line, place where)
{
    const content found = content_of(first_line);
    if (found != OTHER_CONTENT)
        complain_at(where, "this is %s, not a list of names; %s", content_name(found),
                    content_is_save(found) ? "go on with it by --load" : "give them as plain text");
    return found != OTHER_CONTENT;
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

/* The rows from the heading on, in a text that still grows, and so may move. */
typedef struct growing_rows {
    csv_reader reader;  /* whose line is NO_LINE until the heading comes */
    size_t start;       /* of the first row that is not known to be whole */
    size_t end_in_cell; /* where the text last ended inside a cell of that row; or 0 */
} growing_rows;

/* An empty line inside a quoted cell is no empty row. An open row is read again only as it ends. */
static bool ends_inside_cell(growing_rows *rows, buffer text)
{
    rows->reader.next = text.bytes + rows->end_in_cell;
    bool is_in_cell = rows->end_in_cell > 0 && csv_row_stays_open(rows->reader);
    rows->reader.next = text.bytes + rows->start;
    if (!is_in_cell && strchr(rows->reader.next, '"')) {
        csv_row row = {0};
        while (csv_read_row(&rows->reader, &row) && row.fault != CSV_OPEN_QUOTE) {
            rows->start = (size_t)(rows->reader.next - text.bytes);
            if (rows->reader.columns == 0)
                rows->reader.columns = row.count;
        }
        free(row.cells.bytes);
        is_in_cell = row.fault == CSV_OPEN_QUOTE;
    }
    rows->end_in_cell = text.length;
    return is_in_cell;
}

/* A line that is no row is kept as an empty one, so that the others keep their numbers. */
static bool read_rows(sheet_text *text, line_reader *lines, const char *last_heading)
{
    bool is_first = true;
    growing_rows table = {.reader.line = NO_LINE};
    line_status status = lines_read_untrimmed(lines);
    for (; status == LINE_READ; status = lines_read_untrimmed(lines)) {
        char trimmed[sizeof lines->text];
        memcpy(trimmed, lines->text, strlen(lines->text) + 1);
        text_trim(trimmed);
        if (is_first && separator_declared_by(trimmed)) {
            text->declared_separator = separator_declared_by(trimmed);
        } else if (!is_empty_row(trimmed)) {
            if (is_first && refuse_other_kind_of_file(trimmed, lines->where))
                return false;
            is_first = false;
            if (last_heading && table.reader.line == NO_LINE) {
                table.reader = find_heading_in_line(trimmed, last_heading);
                table.reader.may_be_cut_off = true;
                table.start = text->rows.length;
            }
            buffer_add(&text->rows, lines->text);
            lines_renew_allowance(lines);
        } else if (table.reader.line != NO_LINE && !ends_inside_cell(&table, text->rows)) {
            return true;
        }
        buffer_add(&text->rows, "\n");

        if (text->rows.length >= (size_t)MAX_SHEET_MEBIBYTES * MEBIBYTE) {
            complain_at(lines->where, "a sheet must be under %d MiB", MAX_SHEET_MEBIBYTES);
            return false;
        }
    }
    return status == LINES_ENDED;
}

static bool splits_rows_equally(const sheet_text *text, char separator)
{
    csv_reader reader = sheet_text_top(text);
    reader.separator = separator;
    csv_row row = {0};
    bool is_equal = true;
    while (is_equal && csv_read_row(&reader, &row)) {
        if (row.filled > 0 && reader.columns == 0)
            reader.columns = row.count;
        is_equal = row.filled == 0 || (row.count > 1 && row.count == reader.columns);
    }
    free(row.cells.bytes);
    return is_equal;
}

/* A separator that is declared and used is the only one, and so are any that split rows equally. */
static void list_separators(sheet_text *text)
{
    const char declared[] = {text->declared_separator, '\0'};
    const char *candidates = strpbrk(text->rows.bytes, declared) ? declared : USUAL_SEPARATORS;
    size_t count = 0;
    for (; *candidates; candidates++)
        if (strchr(text->rows.bytes, *candidates))
            text->separators[count++] = *candidates;
    if (count == 0)
        text->separators[0] = no_separator;

    size_t equal = 0;
    for (size_t i = 0; count > 1 && i < count; i++)
        if (splits_rows_equally(text, text->separators[i]))
            text->separators[equal++] = text->separators[i];
    if (equal > 0)
        text->separators[equal] = '\0';
}

bool sheet_text_read(sheet_text *text, line_reader *lines, const char *last_heading)
{
    *text = (sheet_text){.has_answers_below = last_heading != NULL};
    if (has_suffix(lines->where.file, ".tsv"))
        text->declared_separator = '\t';
    buffer_add(&text->rows, "");
    const bool is_read = read_rows(text, lines, last_heading);
    list_separators(text);
    return is_read;
}

csv_reader sheet_text_top(const sheet_text *text)
{
    return (csv_reader){
        .next = text->rows.bytes,
        .line = 1,
        .separator = no_separator,
        .may_be_cut_off = text->has_answers_below, /* an open quote may have swallowed them */
    };
}

typedef bool (*row_test)(const csv_row *row, const char *heading);

static bool has_several_cells(const csv_row *row, const char *heading)
{
    (void)heading;
    return row->count > 1;
}

static bool has_several_cells_but_one_name(const csv_row *row, const char *heading)
{
    return has_several_cells(row, heading) && row->filled <= 1;
}

static bool has_several_filled_cells(const csv_row *row, const char *heading)
{
    (void)heading;
    return row->filled > 1;
}

static csv_reader find_row(csv_reader from, const char *separators, row_test is_wanted,
                           const char *heading)
{
    csv_reader found = {.line = NO_LINE};
    csv_row row = {0};
    for (const char *separator = separators; *separator; separator++) {
        csv_reader reader = from;
        reader.separator = *separator;
        while (found.line == NO_LINE || reader.line < found.line) {
            const csv_reader at_row = reader;
            if (!csv_read_row(&reader, &row))
                break;
            if (is_wanted(&row, heading))
                found = at_row;
        }
    }
    free(row.cells.bytes);
    return found;
}

csv_reader sheet_text_find_heading(const sheet_text *text, csv_reader from, const char *wanted)
{
    return find_row(from, text->separators, has_heading, wanted);
}

csv_reader sheet_text_find_columns(const sheet_text *text, csv_reader from)
{
    return find_row(from, text->separators, has_several_filled_cells, NULL);
}

csv_reader find_heading_in_line(const char *line, const char *wanted)
{
    const csv_reader reader = {.next = line, .line = 1};
    return find_row(reader, USUAL_SEPARATORS, has_heading, wanted);
}

char sheet_text_separator(const sheet_text *text, csv_reader from, bool is_one_cell)
{
    /* The first row that can be split decides, if one way leaves one name, as in `Lee, Ann;`. */
    const csv_reader split = find_row(from, text->separators, has_several_cells, NULL);
    const csv_reader one_name =
        find_row(from, text->separators, has_several_cells_but_one_name, NULL);
    if (split.line != NO_LINE && one_name.line == split.line)
        return one_name.separator;

    if (text->declared_separator)
        return text->declared_separator;
    if (split.line == NO_LINE || is_one_cell)
        return no_separator;
    return split.separator;
}
