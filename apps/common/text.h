/* Text of any length, built up in memory. */
#ifndef APPS_COMMON_TEXT_H
#define APPS_COMMON_TEXT_H

#include <stdbool.h>
#include <stddef.h>

/* Starts as zeros, and `bytes` is for free(). Lower `length` to cut it short. */
typedef struct growing_text {
    char *bytes;
    size_t length;
    size_t capacity;
} growing_text;

/* False, and reported, if memory ran out. */
bool text_append(growing_text *text, const char *more);
/* Valid until the text changes. */
const char *text_string(growing_text *text);

#endif
