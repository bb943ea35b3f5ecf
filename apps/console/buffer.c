#include "console/buffer.h"

#include "console/message.h"

#include <stdlib.h>
#include <string.h>

static void make_room(buffer *text, size_t size)
{
    if (size <= text->capacity)
        return;
    char *grown = size <= SIZE_MAX / 2 ? realloc(text->bytes, 2 * size) : NULL;
    if (!grown)
        fail(EXIT_FAILURE, "out of memory");
    text->bytes = grown;
    text->capacity = 2 * size;
}

void buffer_add(buffer *text, const char *more)
{
    buffer_add_bytes(text, more, strlen(more));
}

void buffer_add_bytes(buffer *text, const char *more, size_t count)
{
    make_room(text, text->length + count + 1);
    memcpy(text->bytes + text->length, more, count);
    text->length += count;
    text->bytes[text->length] = '\0';
}
