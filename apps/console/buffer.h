/* Text that grows. If memory runs out, the program ends. */
#ifndef APPS_CONSOLE_BUFFER_H
#define APPS_CONSOLE_BUFFER_H

#include <stddef.h>

/* Starts as zeros. After any addition, `bytes` ends in a NUL, and the caller must free it. */
typedef struct buffer {
    char *bytes;
    size_t length;
    size_t capacity;
} buffer;

void buffer_add(buffer *text, const char *more);
void buffer_add_bytes(buffer *text, const char *more, size_t count);

#endif
