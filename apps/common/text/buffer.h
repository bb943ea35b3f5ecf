/* Text of any length, built up in memory. */
#ifndef APPS_COMMON_TEXT_BUFFER_H
#define APPS_COMMON_TEXT_BUFFER_H

#include <stdbool.h>
#include <stddef.h>

/* Starts as zeros, and `bytes` is for free(). Lower `length` to cut it short. */
typedef struct text_buffer {
    char *bytes;
    size_t length;
    size_t capacity;
} text_buffer;

/* False, and reported, if memory ran out. */
bool text_append(text_buffer *text, const char *more);
/* Valid until the text changes. */
const char *text_string(text_buffer *text);

#endif
