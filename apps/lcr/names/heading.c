#include "lcr/names/heading.h"

#include "console/text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static bool is_word(const char *text, size_t length, const char *word)
{
    return length == strlen(word) && strncasecmp(text, word, length) == 0;
}

static bool is_known_heading(const char *cell)
{
    static const char *const known[] = {"name",      "names",       "player",   "players",
                                        "full name", "player name", "your name"};

    size_t length = strlen(cell);
    if (length > 0 && cell[length - 1] == ':')
        length--;
    for (size_t i = 0; i < sizeof known / sizeof *known; i++)
        if (is_word(cell, length, known[i]))
            return true;
    return false;
}

bool is_heading(const char *cell, const char *wanted)
{
    return wanted ? text_equals_in_any_case(cell, wanted) : is_known_heading(cell);
}

int find_heading_column(const csv_row *row, int first, const char *wanted)
{
    const char *cell = csv_cell(row, first);
    for (int column = first; column < row->count; column++) {
        if (is_heading(cell, wanted))
            return column;
        cell = csv_cell_after(cell);
    }
    return NO_COLUMN;
}

bool has_heading(const csv_row *row, const char *wanted)
{
    return find_heading_column(row, 0, wanted) != NO_COLUMN;
}

/* The bytes beyond ASCII are mostly those of letters. */
static bool is_in_word(unsigned char byte)
{
    return byte >= 0x80 || isalnum(byte);
}

bool mentions_name(const char *text)
{
    while (*text) {
        size_t length = 0;
        while (is_in_word((unsigned char)text[length]))
            length++;
        if (is_word(text, length, "name") || is_word(text, length, "names"))
            return true;
        text += length > 0 ? length : 1;
    }
    return false;
}

int count_cells_that_mention_name(const csv_row *row)
{
    int count = 0;
    const char *cell = csv_cell(row, 0);
    for (int column = 0; column < row->count; column++) {
        count += mentions_name(cell);
        cell = csv_cell_after(cell);
    }
    return count;
}
