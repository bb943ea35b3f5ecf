/*
 * Builds text in a caller's buffer as snprintf does: cut to fit, terminated, and fully measured.
 * It calls no printf, since the small ones of firmware garble 64-bit numbers in silence.
 */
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

/* There is no format, so the compiler checks each value's type and nothing in a text is special. */
void boardgames_write_text(boardgames_writer *writer, const char *text);
void boardgames_write_int(boardgames_writer *writer, const char *before, int number,
                          const char *after);
/* A line of a save: the key, a space and the count. */
void boardgames_write_count(boardgames_writer *writer, const char *key, uint64_t count);

#endif
