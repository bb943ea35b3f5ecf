#include "common/text/buffer.h"

#include "common/app.h"

#include <stdlib.h>
#include <string.h>

bool text_append(text_buffer *text, const char *more)
{
    const size_t added = strlen(more);
    const size_t needed = text->length + added + 1;
    if (!text->bytes || needed > text->capacity) {
        char *bytes = needed <= SIZE_MAX / 2 ? realloc(text->bytes, 2 * needed) : NULL;
        if (!bytes)
            return app_check(BOARDGAMES_ERR_MEMORY, "go on");
        text->bytes = bytes;
        text->capacity = 2 * needed;
    }
    memcpy(text->bytes + text->length, more, added + 1);
    text->length += added;
    return true;
}

const char *text_string(text_buffer *text)
{
    if (!text->bytes)
        return "";
    text->bytes[text->length] = '\0';
    return text->bytes;
}
