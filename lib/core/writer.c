#include "core/writer.h"

#include <string.h>

boardgames_writer boardgames_writer_start(char *buffer, size_t size)
{
    if (buffer && size > 0)
        buffer[0] = '\0';
    return (boardgames_writer){.buffer = buffer, .size = buffer ? size : 0};
}

void boardgames_write_char(boardgames_writer *writer, char character)
{
    const size_t at = writer->length++;
    if (at + 1 < writer->size) {
        writer->buffer[at] = character;
        writer->buffer[at + 1] = '\0';
    }
}

void boardgames_write_text(boardgames_writer *writer, const char *text)
{
    const size_t at = writer->length;
    writer->length += strlen(text);
    if (at < writer->size) {
        const size_t end = writer->length < writer->size ? writer->length : writer->size - 1;
        memcpy(writer->buffer + at, text, end - at);
        writer->buffer[end] = '\0';
    }
}

void boardgames_write_number(boardgames_writer *writer, uint64_t number)
{
    if (number >= 10)
        boardgames_write_number(writer, number / 10);
    boardgames_write_char(writer, (char)('0' + number % 10));
}
