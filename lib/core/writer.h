/* Builds text in a caller's buffer as snprintf does: cut to fit, terminated, and fully measured. */
#ifndef BOARDGAMES_CORE_WRITER_H
#define BOARDGAMES_CORE_WRITER_H

#include <stddef.h>
#include <stdint.h>

typedef struct boardgames_writer {
    char *buffer;
    size_t size;
    size_t length; /* of the whole text, whether or not it fits */
} boardgames_writer;

/* Leaves the empty string in the buffer, which may be NULL. */
boardgames_writer boardgames_writer_start(char *buffer, size_t size);

void boardgames_write_char(boardgames_writer *writer, char character);
void boardgames_write_text(boardgames_writer *writer, const char *text);
void boardgames_write_number(boardgames_writer *writer, uint64_t number);

#endif
