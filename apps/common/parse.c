#include "common/common.h"

#include <ctype.h>
#include <limits.h>

static const char *skip_blanks(const char *text)
{
    return text + strspn(text, " \t\r\n");
}

bool parse_number(const char *text, uint64_t least, uint64_t most, uint64_t *number)
{
    char *rest = NULL;
    errno = 0;
    *number = strtoull(text, &rest, 10);
    return isdigit((unsigned char)*text) && *rest == '\0' && errno == 0 && *number >= least &&
           *number <= most;
}

int parse_int(const char *text, int least, int most)
{
    uint64_t number = 0;
    return parse_number(text, (uint64_t)least, (uint64_t)most, &number) ? (int)number : NOT_GIVEN;
}

int parse_list(const char *text, int *numbers, int capacity)
{
    text = skip_blanks(text);
    const bool is_bracketed = *text == '[';
    text += is_bracketed;

    int count = 0;
    do {
        text = skip_blanks(text + (count > 0 && *text == ','));
        if (!isdigit((unsigned char)*text))
            return 0;
        char *rest = NULL;
        const long number = strtol(text, &rest, 10);
        if (count < capacity)
            numbers[count] = number < INT_MAX ? (int)number : INT_MAX;
        count++;
        text = skip_blanks(rest);
    } while (*text != '\0' && *text != ']');

    if (is_bracketed != (*text == ']'))
        return 0;
    return *skip_blanks(text + is_bracketed) == '\0' ? count : 0;
}

bool parse_dice(char *text, unsigned rules)
{
    static const char separators[] = " ,\t\r\n";

    for (const char *next = text; *next; next++)
        if (!strchr(separators, *next) && lcr_face_of(*next, rules) < 0)
            return false;
    for (const char *next = text; (*text = *next) != '\0'; next++)
        text += !strchr(separators, *next);
    return true;
}

int parse_word(const char *text, const char *const *words)
{
    for (int i = 0; words[i]; i++)
        if (strcasecmp(text, words[i]) == 0)
            return i + 1;
    return 0;
}
