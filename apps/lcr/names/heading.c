#include "lcr/names/heading.h"

#include "console/parse.h"

#include <string.h>
#include <strings.h>

bool is_heading(const char *cell)
{
    static const char *const headings[] = {
        "name", "names", "player", "players", "name:", "names:", "player:", "players:", NULL};

    return is_one_of(cell, headings);
}

bool has_heading(const csv_row *row)
{
    return find_heading_column(row, 0) != NO_COLUMN;
}

int find_heading_column(const csv_row *row, int first)
{
    const char *cell = csv_cell(row, first);
    for (int column = first; column < row->count; column++) {
        if (is_heading(cell))
            return column;
        cell = csv_cell_after(cell);
    }
    return NO_COLUMN;
}

static bool is_about_names(const char *cell)
{
    static const char between_words[] = " \t\n\"(),.:;?_-/";
    while (*cell) {
        const size_t length = strcspn(cell, between_words);
        const bool is_as_long = length == strlen("name") || length == strlen("names");
        if (is_as_long && strncasecmp(cell, "names", length) == 0)
            return true;
        cell += length;
        cell += strspn(cell, between_words);
    }
    return false;
}

const char *find_cell_about_names(const csv_row *row)
{
    const char *cell = csv_cell(row, 0);
    for (int column = 0; column < row->count; column++) {
        if (is_about_names(cell))
            return cell;
        cell = csv_cell_after(cell);
    }
    return NULL;
}
