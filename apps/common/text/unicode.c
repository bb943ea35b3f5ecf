#include "common/text/unicode.h"

#include <string.h>

typedef struct code_range {
    uint32_t first;
    uint32_t last;
} code_range;

/* The ranges end with {0}. */
static bool is_among(uint32_t code, const code_range *ranges)
{
    while (ranges->last && (code < ranges->first || code > ranges->last))
        ranges++;
    return ranges->last != 0;
}

static bool is_character(uint32_t code)
{
    return code < 0xD800 || (code > 0xDFFF && code < UNICODE_INVALID);
}

static size_t utf8_length(uint32_t code)
{
    return code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
}

bool unicode_is_text(uint32_t code)
{
    return code == '\t' || (code >= ' ' && code < 0x7F) || (code >= 0xA0 && is_character(code));
}

uint32_t unicode_from_utf8(const char **text)
{
    const unsigned lead = (unsigned char)*(*text)++;
    if (lead < 0x80)
        return lead;
    if (lead < 0xC0 || lead > 0xF4)
        return UNICODE_INVALID;

    const size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    uint32_t code = lead & (0x7FU >> length);
    size_t read = 1;
    for (; read < length && (**text & 0xC0) == 0x80; read++)
        code = code << 6 | ((unsigned char)*(*text)++ & 0x3FU);
    return read == length && utf8_length(code) == length && is_character(code) ? code
                                                                               : UNICODE_INVALID;
}

uint32_t unicode_from_windows_1252(unsigned char byte)
{
    /* Where it differs from Latin-1. Its five unassigned bytes stay control characters. */
    static const uint16_t from_0x80[] = {
        0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178};
    return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
}

size_t unicode_to_utf8(char *out, uint32_t code)
{
    static const unsigned char lead_bits[] = {0, 0x00, 0xC0, 0xE0, 0xF0};

    const size_t length = utf8_length(code);
    for (size_t i = length - 1; i > 0; i--, code >>= 6)
        out[i] = (char)(0x80 | (code & 0x3F));
    out[0] = (char)(lead_bits[length] | code);
    return length;
}

void unicode_trim(char *text)
{
    /* Spaces, joiners, direction marks, fillers, and the byte-order mark where files were joined.
     */
    static const code_range blanks[] = {{'\t', '\t'},
                                        {' ', ' '},
                                        {0xA0, 0xA0},
                                        {0xAD, 0xAD},
                                        {0x061C, 0x061C},
                                        {0x115F, 0x1160},
                                        {0x1680, 0x1680},
                                        {0x180E, 0x180E},
                                        {0x2000, 0x200F},
                                        {0x2028, 0x202F},
                                        {0x205F, 0x206F},
                                        {0x2800, 0x2800},
                                        {0x3000, 0x3000},
                                        {0x3164, 0x3164},
                                        {0xFEFF, 0xFEFF},
                                        {0xFFA0, 0xFFA0},
                                        {0}};

    const char *start = text;
    const char *end = text;
    for (const char *next = text; *next;) {
        if (!is_among(unicode_from_utf8(&next), blanks))
            end = next;
        else if (start == end)
            start = end = next;
    }
    memmove(text, start, (size_t)(end - start));
    text[end - start] = '\0';
}

/* Near enough for names: accents and joiners take no room, and East Asian text and emoji double. */
static int columns_of(uint32_t code)
{
    static const code_range none[] = {{0x0300, 0x036F}, {0x200B, 0x200F}, {0xFE00, 0xFE0F}, {0}};
    static const code_range wide[] = {
        {0x1100, 0x115F}, {0x2E80, 0xA4CF},   {0xAC00, 0xD7A3},   {0xF900, 0xFAFF},
        {0xFF01, 0xFF60}, {0x1F300, 0x1FAFF}, {0x20000, 0x3FFFD}, {0}};
    return is_among(code, none) ? 0 : is_among(code, wide) ? 2 : 1;
}

int unicode_fit(const char *text, int columns, int *used)
{
    int bytes = 0;
    for (*used = 0; text[bytes];) {
        const char *next = text + bytes;
        const int width = columns_of(unicode_from_utf8(&next));
        if (*used + width > columns)
            break;
        *used += width;
        bytes = (int)(next - text);
    }
    return bytes;
}
