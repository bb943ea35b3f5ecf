#include "core/writer.h"

#include "core/min_max.h"

#include <string.h>

boardgames_writer boardgames_writer_start(char *buffer, size_t size)
{
    if (buffer && size > 0)
        buffer[0] = '\0';
    return (boardgames_writer){.buffer = buffer, .size = buffer ? size : 0};
}

static void write_bytes(boardgames_writer *writer, const char *bytes, size_t count)
{
    const size_t at = writer->length;
    writer->length += count;
    if (at < writer->size) {
        const size_t end = boardgames_min_size(writer->length, writer->size - 1);
        memcpy(writer->buffer + at, bytes, end - at);
        writer->buffer[end] = '\0';
    }
}

void boardgames_write_text(boardgames_writer *writer, const char *text)
{
    write_bytes(writer, text, strlen(text));
}

static void write_number(boardgames_writer *writer, uint64_t number)
{
    char digits[sizeof "18446744073709551615"];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    write_bytes(writer, digits + first, sizeof digits - first);
}

void boardgames_write_int(boardgames_writer *writer, const char *before, int number,
                          const char *after)
{
    boardgames_write_text(writer, before);
    if (number < 0)
        boardgames_write_text(writer, "-");
    write_number(writer, number < 0 ? 0 - (uint64_t)number : (uint64_t)number);
    boardgames_write_text(writer, after);
}

void boardgames_write_count(boardgames_writer *writer, const char *key, uint64_t count)
{
    boardgames_write_text(writer, key);
    boardgames_write_text(writer, " ");
    write_number(writer, count);
    boardgames_write_text(writer, "\n");
}
