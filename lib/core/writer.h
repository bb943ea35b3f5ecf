/* Builds text in a caller's buffer as snprintf does: cut to fit, terminated, and fully measured. */
#ifndef BOARDGAMES_CORE_WRITER_H
#define BOARDGAMES_CORE_WRITER_H

#include <inttypes.h>
#include <stddef.h>

typedef struct boardgames_writer {
    char *buffer;
    size_t size;
    size_t length; /* of the whole text, whether or not it fits */
} boardgames_writer;

/* Leaves the empty string in the buffer, which may be NULL. */
boardgames_writer boardgames_writer_start(char *buffer, size_t size);

#if defined(__GNUC__) && !defined(_WIN32) /* whose check would be for an older printf */
__attribute__((format(printf, 2, 3)))
#endif
void boardgames_write(boardgames_writer *writer, const char *format, ...);
/* Quicker, where there is nothing to format. */
void boardgames_write_text(boardgames_writer *writer, const char *text);

#endif
