#include "lcr/names/heading.h"

#include "console/text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static bool is_known_heading(const char *cell)
{
    static const char *const known[] = {"name",      "names",       "player",   "players",
                                        "full name", "player name", "your name"};

    size_t length = strlen(cell);
    if (length > 0 && cell[length - 1] == ':')
        length--;
    for (size_t i = 0; i < sizeof known / sizeof *known; i++)
        if (length == strlen(known[i]) && strncasecmp(cell, known[i], length) == 0)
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
static bool is_in_word(char byte)
{
    return (unsigned char)byte >= 0x80 || isalnum((unsigned char)byte);
}

bool mentions_name(const char *text, mention how)
{
    for (const char *start = text; *start; start++) {
        if (strncasecmp(start, "name", strlen("name")) != 0)
            continue;
        const char *end = start + strlen("name");
        end += tolower((unsigned char)*end) == 's';
        if (!is_in_word(*end) && (how == AS_END_OF_WORD || start == text || !is_in_word(start[-1])))
            return true;
    }
    return false;
}

const char *find_mention_of_name(const csv_row *row, mention how)
{
    const char *cell = csv_cell(row, 0);
    for (int column = 0; column < row->count; column++) {
        if (mentions_name(cell, how))
            return cell;
        cell = csv_cell_after(cell);
    }
    return NULL;
}
