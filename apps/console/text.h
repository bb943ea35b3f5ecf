/* Text, which is always UTF-8. */
#ifndef APPS_CONSOLE_TEXT_H
#define APPS_CONSOLE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { EXCERPT_BYTES = 40 };

/* The start of a text, short enough for a message. */
typedef struct excerpt {
    char text[EXCERPT_BYTES + sizeof "..."];
} excerpt;

bool text_is_utf8(const char *text);
/* A tab does not count. */
bool text_has_control_code(const char *text);
bool text_equals_in_any_case(const char *one, const char *other);

/* Passes over one space, tab or invisible character. If none is next, it gives `text` itself. */
const char *text_skip_blank(const char *text);
/* Takes all such characters off both ends. */
void text_trim(char *text);

excerpt text_excerpt(const char *text);
/* Copies as much as fits, with control codes spelled out as \x1B is. */
void text_escape(char *out, size_t size, const char *text);

/* The columns of a terminal that it takes. */
int text_width(const char *text);
/* Prints it cut or padded to so many columns. */
void text_print_in_width(const char *text, int columns);

/* The columns that it takes in decimal. */
int number_width(int64_t number);
/* The ending of a noun that is counted: "" or "s". */
const char *plural(int64_t count);

#endif
