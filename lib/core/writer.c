#include "core/writer.h"

#include "core/min_max.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

boardgames_writer boardgames_writer_start(char *buffer, size_t size)
{
    if (buffer && size > 0)
        buffer[0] = '\0';
    return (boardgames_writer){.buffer = buffer, .size = buffer ? size : 0};
}

void boardgames_write(boardgames_writer *writer, const char *format, ...)
{
    const size_t at = writer->length;
    const size_t room = at < writer->size ? boardgames_min_size(writer->size - at, INT_MAX) : 0;
    va_list values;
    va_start(values, format);
    writer->length += (size_t)vsnprintf(room ? writer->buffer + at : NULL, room, format, values);
    va_end(values);
}

void boardgames_write_text(boardgames_writer *writer, const char *text)
{
    const size_t at = writer->length;
    writer->length += strlen(text);
    if (at < writer->size) {
        const size_t end = boardgames_min_size(writer->length, writer->size - 1);
        memcpy(writer->buffer + at, text, end - at);
        writer->buffer[end] = '\0';
    }
}
