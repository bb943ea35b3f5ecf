#include "common/parse.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char *skip_blanks(const char *text)
{
    return text + strspn(text, " \t\r\n");
}

/* Returns what follows the digits, or NULL if there are none or they are too large. */
static const char *read_digits(const char *text, uint64_t maximum, uint64_t *number)
{
    const char *next = text;
    for (*number = 0; isdigit((unsigned char)*next); next++) {
        const uint64_t digit = (uint64_t)(*next - '0');
        if (digit > maximum || *number > (maximum - digit) / 10)
            return NULL;
        *number = *number * 10 + digit;
    }
    return next == text ? NULL : next;
}

bool parse_number(const char *text, uint64_t minimum, uint64_t maximum, uint64_t *number)
{
    const char *rest = read_digits(text, maximum, number);
    return rest && *rest == '\0' && *number >= minimum;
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

int parse_list(const char *text, int maximum, int *numbers, int capacity)
{
    text = skip_blanks(text);
    const bool is_bracketed = *text == '[';
    text += is_bracketed;

    int count = 0;
    do {
        uint64_t number = 0;
        text += count > 0 && *text == ',';
        text = read_digits(skip_blanks(text), (uint64_t)maximum, &number);
        if (!text || count == capacity)
            return 0;
        numbers[count++] = (int)number;
        text = skip_blanks(text);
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
