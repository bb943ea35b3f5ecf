/* Characters: their encodings in people's files, and the room that they take on a screen. */
#ifndef APPS_COMMON_TEXT_UNICODE_H
#define APPS_COMMON_TEXT_UNICODE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UNICODE_INVALID = 0x110000, UTF8_MAX_BYTES = 4 };

/* False for controls other than a tab, lone surrogates and UNICODE_INVALID. */
bool unicode_is_text(uint32_t code);

/* Reads the character at *text, which a NUL ends, and moves past it. May give UNICODE_INVALID. */
uint32_t unicode_from_utf8(const char **text);
uint32_t unicode_from_windows_1252(unsigned char byte);
/* Returns the bytes written. */
size_t unicode_to_utf8(char *out, uint32_t code);

/* Removes spaces and invisible characters from both ends. */
void unicode_trim(char *text);

/* The bytes of UTF-8 that fit in so many columns of a terminal, and the columns they use. */
int unicode_fit(const char *text, int columns, int *used);

#endif
