#include "lcr/game.h"

#include "core/allocator.h"

#include <string.h>

/* The bytes in the first UTF-8 character, or 0 if it is malformed or a control character. */
static size_t printable_length(const unsigned char *text)
{
    /* Below these, a character is either a control or written in more bytes than it needs. */
    static const uint32_t least_of_length[] = {0, 0x20, 0xA0, 0x800, 0x10000};

    if (text[0] < 0x7F)
        return text[0] >= least_of_length[1] ? 1 : 0;
    if (text[0] < 0xC0 || text[0] > 0xF4)
        return 0;
    const size_t length = text[0] < 0xE0 ? 2 : text[0] < 0xF0 ? 3 : 4;
    uint32_t code = text[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (text[i] & 0x3FU);
    }
    const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code >= least_of_length[length] && code <= 0x10FFFF && !is_surrogate ? length : 0;
}

boardgames_status lcr_name_copy(char **out, const char *name)
{
    size_t length = 0;
    do {
        const size_t step = printable_length((const unsigned char *)name + length);
        if (step == 0)
            return BOARDGAMES_ERR_ARGUMENT;
        length += step;
        if (length > LCR_MAX_NAME_BYTES)
            return BOARDGAMES_ERR_LIMIT;
    } while (name[length]);

    *out = boardgames_malloc(length + 1);
    if (!*out)
        return BOARDGAMES_ERR_MEMORY;
    memcpy(*out, name, length + 1);
    return BOARDGAMES_OK;
}
