#include "console/csv.h"

#include "console/text.h"

#include <stdlib.h>
#include <string.h>

static bool is_at_end_of_cell(const csv_reader *reader)
{
    const char next = *reader->next;
    return next == reader->separator || next == '\n' || next == '\0';
}

static void skip_blanks(csv_reader *reader)
{
    while (!is_at_end_of_cell(reader) && text_skip_blank(reader->next) != reader->next)
        reader->next = text_skip_blank(reader->next);
}

static void read_plain(csv_reader *reader, csv_row *row)
{
    const char *start = reader->next;
    while (!is_at_end_of_cell(reader))
        reader->next++;
    buffer_add_bytes(&row->cells, start, (size_t)(reader->next - start));
}

/* Starts after the opening quote. Separators and line breaks are text here, and "" is one quote. */
static csv_fault read_quoted(csv_reader *reader, csv_row *row)
{
    for (; *reader->next; reader->next++) {
        if (*reader->next == '"') {
            reader->next++;
            if (*reader->next != '"') {
                skip_blanks(reader);
                return is_at_end_of_cell(reader) ? CSV_SOUND : CSV_TEXT_AFTER_QUOTE;
            }
        }
        if (*reader->next == '\n')
            reader->line++;
        buffer_add_bytes(&row->cells, reader->next, 1);
    }
    return CSV_OPEN_QUOTE;
}

static bool is_lone_quote(csv_reader at_quote)
{
    at_quote.next++;
    skip_blanks(&at_quote);
    return is_at_end_of_cell(&at_quote);
}

/* Takes the text of a cell that a lone quote opened, and the reader at its end. */
static csv_joiner judge_lone_quote(const char *cell, csv_reader reader)
{
    if (!strchr(cell, '\n'))
        return CSV_LONE_QUOTE;
    const char *last_separator = strrchr(cell, reader.separator);
    if (!last_separator)
        return *reader.next == reader.separator ? CSV_LONE_QUOTE_OVER_CELLS : CSV_LONE_QUOTE;
    reader.next = last_separator + 1;
    skip_blanks(&reader);
    return *reader.next ? CSV_LONE_QUOTE_OVER_CELLS : CSV_TWO_LONE_QUOTES;
}

/* Leaves a ditto mark to be read as text, and between tabs a quote that encloses no whole cell. */
static void read_from_quote(csv_reader *reader, csv_row *row)
{
    const csv_reader at_quote = *reader;
    const bool is_lone = is_lone_quote(at_quote);
    const bool may_join = reader->line >= reader->line_after_rows;
    if (is_lone && !may_join)
        return;

    const size_t start = row->cells.length;
    reader->next++;
    const csv_fault fault = read_quoted(reader, row);
    const bool joins_tabs =
        reader->separator == '\t' && at_quote.next + strcspn(at_quote.next, "\t\n") < reader->next;
    const bool may_close_later = fault == CSV_OPEN_QUOTE && reader->may_be_cut_off;
    const bool is_broken = reader->separator == '\t' && fault != CSV_SOUND && !may_close_later;
    if (is_broken || (joins_tabs && !may_join)) {
        *reader = at_quote;
        row->cells.length = start;
        return;
    }
    if (fault != CSV_SOUND)
        row->fault = fault;

    csv_joiner joiner = joins_tabs && fault == CSV_SOUND ? CSV_QUOTE_BETWEEN_TABS : CSV_NO_JOINER;
    if (is_lone && row->cells.length > start)
        joiner = judge_lone_quote(row->cells.bytes + start, *reader);
    if (joiner > row->joiner) {
        row->joiner = joiner;
        row->joiner_column = row->count;
    }
}

static void read_cell(csv_reader *reader, csv_row *row)
{
    const size_t start = row->cells.length;
    skip_blanks(reader);
    if (*reader->next == '"')
        read_from_quote(reader, row);
    read_plain(reader, row);

    char *cell = row->cells.bytes + start;
    text_trim(cell);
    row->cells.length = start + strlen(cell) + 1; /* so the next cell starts after this one's NUL */
    if (*cell) {
        row->filled++;
        row->last_filled = row->count;
    }
    row->count++;
}

static void read_cells(csv_reader *reader, csv_row *row)
{
    *row = (csv_row){.line = reader->line, .cells = row->cells};
    row->cells.length = 0;

    read_cell(reader, row);
    while (*reader->next == reader->separator) {
        reader->next++;
        read_cell(reader, row);
    }
    if (*reader->next == '\n') {
        reader->next++;
        reader->line++;
    }
}

/* A line is full if it has as many cells as the heading, or else `other_width`. */
static bool are_full_rows(csv_reader lines, int other_width)
{
    csv_row line = {0};
    bool is_full = true;
    while (is_full && lines.line < lines.line_after_rows) {
        read_cells(&lines, &line);
        const bool is_as_wide = line.count == lines.columns || line.count == other_width;
        is_full = line.filled == 0 || (line.fault == CSV_SOUND && line.count > 1 && is_as_wide);
    }
    free(line.cells.bytes);
    return is_full;
}

/* What a quote has joined may be rows in their own right, if each is as wide as a row should be. */
bool csv_read_row(csv_reader *reader, csv_row *row)
{
    if (!*reader->next)
        return false;
    csv_reader lines = *reader;
    read_cells(reader, row);
    if (row->joiner == CSV_NO_JOINER)
        return true;

    lines.line_after_rows = reader->line;
    const bool is_sound = row->fault == CSV_SOUND;
    const bool is_lone = row->joiner >= CSV_LONE_QUOTE;
    const bool may_be_rows = are_full_rows(lines, is_sound ? row->count : 0);
    const bool are_rows = may_be_rows && reader->separator == '\t' &&
                          (is_lone || (row->count != reader->columns && are_full_rows(lines, 0)));
    const bool seems_ditto =
        row->joiner == CSV_TWO_LONE_QUOTES || (is_lone && row->count < reader->columns);
    if (are_rows) {
        *reader = lines;
        read_cells(reader, row);
    } else if (is_sound && (may_be_rows || seems_ditto)) {
        row->fault = is_lone ? CSV_DITTO_MARK : CSV_TWO_READINGS;
    }
    return true;
}

bool csv_row_stays_open(csv_reader reader)
{
    csv_row rest = {0};
    const bool is_open = read_quoted(&reader, &rest) == CSV_OPEN_QUOTE;
    read_cells(&reader, &rest);
    free(rest.cells.bytes);
    return is_open || rest.fault == CSV_OPEN_QUOTE;
}

const char *csv_cell(const csv_row *row, int column)
{
    if (column >= row->count)
        return "";
    const char *cell = row->cells.bytes;
    for (int i = 0; i < column; i++)
        cell = csv_cell_after(cell);
    return cell;
}

const char *csv_cell_after(const char *cell)
{
    return cell + strlen(cell) + 1;
}
