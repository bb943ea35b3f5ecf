#include "common/common.h"

enum { EXCERPT_BYTES = 40 };

/* Spaces, joiners, direction marks, fillers, and the byte-order mark. */
static const wchar_t invisible[] =
    L"\t \xA0\xAD\x061C\x115F\x1160\x1680\x180E\x2000\x2001\x2002\x2003\x2004\x2005\x2006\x2007"
    L"\x2008\x2009\x200A\x200B\x200C\x200D\x200E\x200F\x2028\x2029\x202A\x202B\x202C\x202D\x202E"
    L"\x202F\x205F\x2060\x2061\x2062\x2063\x2064\x2065\x2066\x2067\x2068\x2069\x206A\x206B\x206C"
    L"\x206D\x206E\x206F\x2800\x3000\x3164\xFEFF\xFFA0";

static wchar_t wide[LINE_MAX_UNITS + 1];

static bool is_control(long code)
{
    return (code < ' ' && code != '\t') || (code >= 0x7F && code < 0xA0);
}

encoding text_decode(char out[LINE_BYTES], encoding from, const char *bytes, size_t length)
{
    encoding used = from == UNMARKED ? UTF_8 : from;
    int end = system_widen(wide, LINE_MAX_UNITS, used, bytes, length);
    if (end < 0 && from == UNMARKED)
        end = system_widen(wide, LINE_MAX_UNITS, used = WINDOWS_1252, bytes, length);
    if (end < 0)
        return NOT_TEXT;
    for (int i = 0; i < end; i++)
        if (is_control(wide[i]))
            return NOT_TEXT;

    while (end > 0 && wcschr(invisible, wide[end - 1]))
        end--;
    wide[end] = L'\0';
    return system_to_utf8(out, LINE_BYTES, wide + wcsspn(wide, invisible)) ? used : NOT_TEXT;
}

const char *text_fit(const char *name, int columns, int *used)
{
    static char fitted[LINE_BYTES];
    const int length = system_widen(wide, LINE_MAX_UNITS, UTF_8, name, strlen(name));
    int end = 0;
    for (*used = 0; end < length && *used + system_columns(wide[end]) <= columns; end++)
        *used += system_columns(wide[end]);
    wmemset(wide + end, L' ', (size_t)(columns - *used))[columns - *used] = L'\0';
    return system_to_utf8(fitted, sizeof fitted, wide) ? fitted : "";
}

const char *text_excerpt(const char *text)
{
    static char excerpt[EXCERPT_BYTES + sizeof "..."];
    int length = (int)strnlen(text, EXCERPT_BYTES);
    while (length > 0 && (text[length] & 0xC0) == 0x80) /* inside a character */
        length--;
    snprintf(excerpt, sizeof excerpt, "%.*s%s", length, text, text[length] ? "..." : "");
    return excerpt;
}

const char *text_escaped(const char *text)
{
    static char escaped[LINE_BYTES];
    char *end = escaped;
    for (*end = '\0'; *text && end + sizeof "\\x00" < escaped + sizeof escaped; text++) {
        /* In UTF-8, the controls above ASCII are their code after this byte. */
        const bool is_high = *text == '\xC2' && (text[1] & 0xE0) == 0x80;
        const unsigned char byte = (unsigned char)*(text += is_high);
        end += sprintf(end, is_high || (byte < 0x80 && is_control(byte)) ? "\\x%02X" : "%c", byte);
    }
    return escaped;
}

void text_append(text_buffer *text, const char *more)
{
    const size_t size = text->length + strlen(more) + 1;
    if (!text->bytes || size > text->capacity) {
        text->capacity = 2 * size;
        text->bytes = size <= SIZE_MAX / 2 ? realloc(text->bytes, text->capacity) : NULL;
        if (!text->bytes)
            app_fail(EXIT_FAILURE, "out of memory");
    }
    memcpy(text->bytes + text->length, more, size - text->length);
    text->length = size - 1;
}
