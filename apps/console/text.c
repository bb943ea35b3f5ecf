#include "console/text.h"

#include "console/system.h"

#include <inttypes.h>
#include <string.h>

enum { NOT_UTF8 = 0x110000 }; /* one past the last character of Unicode */

static bool continues_character(char byte)
{
    return (byte & 0xC0) == 0x80;
}

/*
 * Reads a character and moves past it; or gives NOT_UTF8 and moves a byte. mbrtowc() would need a
 * UTF-8 locale to be installed, which a static program in a bare container cannot count on.
 */
static uint32_t next_character(const char **text)
{
    static const uint32_t least_of_length[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};

    const char *bytes = *text;
    const uint32_t first = (unsigned char)bytes[0];
    *text += 1;
    if (first < 0x80)
        return first;
    if (first < 0xC0 || first >= 0xF8)
        return NOT_UTF8;

    const int length = 2 + (first >= 0xE0) + (first >= 0xF0);
    uint32_t character = first & (0x7FU >> length);
    for (int i = 1; i < length; i++) {
        if (!continues_character(bytes[i]))
            return NOT_UTF8;
        character = character << 6 | ((uint32_t)bytes[i] & 0x3F);
    }
    const bool is_surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < least_of_length[length] || character >= NOT_UTF8 || is_surrogate)
        return NOT_UTF8;
    *text = bytes + length;
    return character;
}

static bool is_control_code(uint32_t character)
{
    return (character < ' ' && character != '\t') || (character >= 0x7F && character < 0xA0);
}

/* Spaces, joiners, direction marks, fillers, and the byte-order mark. */
static bool is_blank(uint32_t character)
{
    static const struct {
        uint32_t first, last;
    } ranges[] = {{'\t', '\t'},     {' ', ' '},       {0xA0, 0xA0},     {0xAD, 0xAD},
                  {0x061C, 0x061C}, {0x115F, 0x1160}, {0x1680, 0x1680}, {0x180E, 0x180E},
                  {0x2000, 0x200F}, {0x2028, 0x202F}, {0x205F, 0x206F}, {0x2800, 0x2800},
                  {0x3000, 0x3000}, {0x3164, 0x3164}, {0xFEFF, 0xFEFF}, {0xFFA0, 0xFFA0}};

    for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++)
        if (character <= ranges[i].last)
            return character >= ranges[i].first;
    return false;
}

bool text_is_utf8(const char *text)
{
    while (*text)
        if (next_character(&text) == NOT_UTF8)
            return false;
    return true;
}

bool text_has_control_code(const char *text)
{
    while (*text)
        if (is_control_code(next_character(&text)))
            return true;
    return false;
}

bool text_equals_in_any_case(const char *one, const char *other)
{
    while (*one && *other)
        if (system_fold_case(next_character(&one)) != system_fold_case(next_character(&other)))
            return false;
    return !*one && !*other;
}

const char *text_skip_blank(const char *text)
{
    const char *after = text;
    return is_blank(next_character(&after)) ? after : text;
}

void text_trim(char *text)
{
    const char *start = text;
    while (text_skip_blank(start) != start)
        start = text_skip_blank(start);
    const char *end = start;
    for (const char *next = start; *next;)
        if (!is_blank(next_character(&next)))
            end = next;

    const size_t length = (size_t)(end - start);
    memmove(text, start, length);
    text[length] = '\0';
}

excerpt text_excerpt(const char *text)
{
    int length = (int)strnlen(text, EXCERPT_BYTES);
    while (length > 0 && continues_character(text[length]))
        length--;
    excerpt start;
    snprintf(start.text, sizeof start.text, "%.*s%s", length, text, text[length] ? "..." : "");
    return start;
}

void text_escape(char *out, size_t size, const char *text)
{
    size_t length = 0;
    out[0] = '\0';
    while (*text && length + sizeof "\\x00" <= size) {
        const char *start = text;
        const uint32_t character = next_character(&text);
        if (is_control_code(character))
            length += (size_t)sprintf(out + length, "\\x%02X", (unsigned char)character);
        else
            length += (size_t)sprintf(out + length, "%.*s", (int)(text - start), start);
    }
}

int text_width(const char *text)
{
    int columns = 0;
    while (*text)
        columns += system_columns(next_character(&text));
    return columns;
}

void text_print_in_width(const char *text, int columns)
{
    const char *end = text;
    while (*end) {
        const char *after = end;
        const int needed = system_columns(next_character(&after));
        if (needed > columns)
            break;
        columns -= needed;
        end = after;
    }
    printf("%.*s%*s", (int)(end - text), text, columns, "");
}

int number_width(int64_t number)
{
    return snprintf(NULL, 0, "%" PRId64, number);
}

const char *plural(int64_t count)
{
    return count == 1 ? "" : "s";
}
