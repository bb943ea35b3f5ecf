/* Strict readers of typed text. None prints, and none lets a number wrap round. */
#ifndef APPS_CONSOLE_PARSE_H
#define APPS_CONSOLE_PARSE_H

#include <stdbool.h>
#include <stdint.h>

/* Each is false, and leaves the result alone, unless the whole text is a number in that range. */
bool parse_uint64(const char *text, uint64_t least, uint64_t most, uint64_t *number);
bool parse_int(const char *text, int least, int most, int *number);
bool parse_seconds(const char *text, double *seconds);

/* Counts the numbers of "3,0,4", "3 0 4" or "[3, 0, 4]", and stores as many as fit. Else 0. */
int parse_list(const char *text, int *numbers, int capacity);

/* Whether the text is one of these words, in any letter case. The words end with NULL. */
bool is_one_of(const char *text, const char *const *words);

#endif
