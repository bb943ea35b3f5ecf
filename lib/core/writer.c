#include "core/writer.h"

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
    for (; *text; text++)
        boardgames_write_char(writer, *text);
}

void boardgames_write_number(boardgames_writer *writer, uint64_t number)
{
    if (number >= 10)
        boardgames_write_number(writer, number / 10);
    boardgames_write_char(writer, (char)('0' + number % 10));
}
