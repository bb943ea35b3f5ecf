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

/* Leaves a ditto mark to be read as text, and between tabs a quote that encloses no whole cell. */
static void read_from_quote(csv_reader *reader, csv_row *row)
{
    const csv_reader at_quote = *reader;
    const bool is_lone = is_lone_quote(at_quote);
    if (is_lone && reader->line < reader->line_after_dittos)
        return;

    const size_t start = row->cells.length;
    reader->next++;
    const csv_fault fault = read_quoted(reader, row);
    const bool may_close_later = fault == CSV_OPEN_QUOTE && reader->may_be_cut_off;
    if (reader->separator == '\t' && fault != CSV_SOUND && !may_close_later) {
        *reader = at_quote;
        row->cells.length = start;
        return;
    }
    if (fault != CSV_SOUND)
        row->fault = fault;
    row->has_lone_quote |= is_lone;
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

/* A line is full if it has as many cells as the heading, or as the row that it would join. */
static bool are_dittos_in_full_rows(csv_reader lines, int joined_cells)
{
    csv_row line = {0};
    bool is_full = true;
    while (is_full && lines.line < lines.line_after_dittos) {
        read_cells(&lines, &line);
        const bool is_as_wide = line.count == lines.columns || line.count == joined_cells;
        is_full = line.filled == 0 || (line.fault == CSV_SOUND && line.count > 1 && is_as_wide);
    }
    free(line.cells.bytes);
    return is_full;
}

/* A quote that stands alone in its cell is a ditto mark only if its lines are full rows already. */
bool csv_read_row(csv_reader *reader, csv_row *row)
{
    if (!*reader->next)
        return false;
    csv_reader with_dittos = *reader;
    read_cells(reader, row);
    if (!row->has_lone_quote)
        return true;

    with_dittos.line_after_dittos = reader->line;
    const bool is_sound = row->fault == CSV_SOUND;
    const bool has_dittos = are_dittos_in_full_rows(with_dittos, is_sound ? row->count : 0);
    if (has_dittos && reader->separator == '\t') {
        *reader = with_dittos;
        read_cells(reader, row);
    } else if (is_sound && (has_dittos || row->count < reader->columns)) {
        row->fault = CSV_DITTO_MARK;
    }
    return true;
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
