#include "console/parse.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool starts_with_digit(const char *text)
{
    return *text >= '0' && *text <= '9';
}

static const char *skip_blanks(const char *text)
{
    return text + strspn(text, " \t\r\n");
}

bool parse_uint64(const char *text, uint64_t least, uint64_t most, uint64_t *number)
{
    if (!starts_with_digit(text))
        return false;
    char *rest = NULL;
    errno = 0;
    const uint64_t value = strtoull(text, &rest, 10);
    if (*rest || errno != 0 || value < least || value > most)
        return false;
    *number = value;
    return true;
}

bool parse_int(const char *text, int least, int most, int *number)
{
    uint64_t value = 0;
    if (!parse_uint64(text, (uint64_t)least, (uint64_t)most, &value))
        return false;
    *number = (int)value;
    return true;
}

bool parse_seconds(const char *text, double *seconds)
{
    /* strtod() alone would also take signs, exponents, "inf" and "nan". */
    const bool is_plain = strspn(text, "0123456789.") == strlen(text);
    char *rest = NULL;
    const double value = strtod(text, &rest);
    if (!is_plain || rest == text || *rest)
        return false;
    *seconds = value;
    return true;
}

int parse_list(const char *text, int *numbers, int capacity)
{
    text = skip_blanks(text);
    const bool is_bracketed = *text == '[';
    if (is_bracketed)
        text = skip_blanks(text + 1);

    int count = 0;
    bool needs_number = true;
    while (starts_with_digit(text)) {
        char *rest = NULL;
        const long number = strtol(text, &rest, 10);
        if (count < capacity)
            numbers[count] = number < INT_MAX ? (int)number : INT_MAX;
        count++;
        text = skip_blanks(rest);
        needs_number = *text == ',';
        if (needs_number)
            text = skip_blanks(text + 1);
    }

    if (needs_number || (is_bracketed && *text != ']'))
        return 0;
    if (is_bracketed)
        text = skip_blanks(text + 1);
    return *text ? 0 : count;
}

bool is_one_of(const char *text, const char *const *words)
{
    for (; *words; words++)
        if (strcasecmp(text, *words) == 0)
            return true;
    return false;
}
