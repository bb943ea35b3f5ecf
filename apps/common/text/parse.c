#include "common/text/parse.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const char *skip_blanks(const char *text)
{
    return text + strspn(text, " \t\r\n");
}

bool parse_number(const char *text, uint64_t minimum, uint64_t maximum, uint64_t *number)
{
    char *rest = NULL;
    errno = 0;
    *number = strtoull(text, &rest, 10);
    return isdigit((unsigned char)*text) && *rest == '\0' && errno == 0 && *number >= minimum &&
           *number <= maximum;
}

bool parse_int(const char *text, int minimum, int maximum, int *number)
{
    uint64_t wide = 0;
    if (!parse_number(text, (uint64_t)minimum, (uint64_t)maximum, &wide))
        return false;
    *number = (int)wide;
    return true;
}

bool parse_decimal(const char *text, double *number)
{
    char *rest = NULL;
    *number = strtod(text, &rest);
    return rest > text && *rest == '\0' && text[strspn(text, "0123456789.")] == '\0';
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

const char *parse_after_word(const char *text, const char *word)
{
    for (; *word; word++, text++)
        if (tolower((unsigned char)*text) != tolower((unsigned char)*word))
            return NULL;
    const char *rest = skip_blanks(text);
    return rest > text || *rest == '\0' ? rest : NULL;
}

bool parse_is_word(const char *text, const char *word)
{
    const char *rest = parse_after_word(text, word);
    return rest && *rest == '\0';
}

bool parse_is_any_word(const char *text, const char *const *words)
{
    while (*words && !parse_is_word(text, *words))
        words++;
    return *words != NULL;
}
