#include "console/csv.h"

#include "console/text.h"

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

/* Whether both quotes would stand alone in their cells, if they were only text. */
static bool lies_between_lone_quotes(const char *quoted, char separator)
{
    const char ends_of_cell[] = {separator, '\n', '\0'};
    const char *first = quoted + strspn(quoted, " ");
    const char *end = first + strlen(first);
    while (end > first && end[-1] == ' ')
        end--;
    return end > first && strchr(ends_of_cell, *first) && strchr(ends_of_cell, end[-1]);
}

/* Between tabs, a quote that is alone or encloses no whole cell is left to be read as text. */
static void read_from_quote(csv_reader *reader, csv_row *row)
{
    const csv_reader at_quote = *reader;
    const size_t start = row->cells.length;
    buffer_add(&row->cells, "");
    reader->next++;
    const csv_fault fault = read_quoted(reader, row);
    const bool are_lone = lies_between_lone_quotes(row->cells.bytes + start, reader->separator);
    if (reader->separator == '\t' && (fault != CSV_SOUND || are_lone)) {
        *reader = at_quote;
        row->cells.length = start;
    } else if (fault != CSV_SOUND) {
        row->fault = fault;
    } else if (are_lone) {
        row->has_lone_quotes = true;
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

bool csv_read_row(csv_reader *reader, csv_row *row)
{
    if (!*reader->next)
        return false;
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
