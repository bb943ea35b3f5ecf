#include "common/text/csv.h"

#include "common/text/parse.h"
#include "common/text/unicode.h"

#include <string.h>

#define SEPARATORS ",;\t"

bool csv_is_file_name(const char *name)
{
    const char *suffix = strrchr(name, '.');
    return suffix && (parse_is_word(suffix, ".csv") || parse_is_word(suffix, ".tsv"));
}

bool csv_is_empty_row(const char *row)
{
    return row[strspn(row, SEPARATORS " ")] == '\0';
}

bool csv_only_cell(char *cell, const char *row)
{
    char *end = cell;
    if (strncmp(row, "sep=", 4) == 0 && strlen(row) <= 5) /* tells Excel the separator */
        row = "";
    row += strspn(row, SEPARATORS " ");
    if (*row == '"') {
        /* Inside quotes, two quotes stand for one. */
        for (row++; *row != '"' || *++row == '"'; *end++ = *row++)
            if (*row == '\0')
                return false;
    } else {
        while (*row && !strchr(SEPARATORS, *row))
            *end++ = *row++;
    }
    *end = '\0';
    unicode_trim(cell);
    return row[strspn(row, SEPARATORS " \"")] == '\0';
}
