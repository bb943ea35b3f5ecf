/* Strict readers of typed text. None prints, and none lets a number wrap round. */
#ifndef APPS_COMMON_TEXT_PARSE_H
#define APPS_COMMON_TEXT_PARSE_H

#include <stdbool.h>
#include <stdint.h>

bool parse_number(const char *text, uint64_t minimum, uint64_t maximum, uint64_t *number);
bool parse_int(const char *text, int minimum, int maximum, int *number);
/* Digits with at most one point. */
bool parse_decimal(const char *text, double *number);

/*
 * Reads "3,0,4", "3 0 4" or "[3, 0, 4]". Returns how many numbers there are, or 0 if the text is
 * no such list. Stores up to `capacity` of them, and INT_MAX for any that is larger.
 */
int parse_list(const char *text, int *numbers, int capacity);

/* If the text starts with this word, in any case: what follows it. Otherwise NULL. */
const char *parse_after_word(const char *text, const char *word);
bool parse_is_word(const char *text, const char *word);
/* The words end with NULL. */
bool parse_is_any_word(const char *text, const char *const *words);

#endif
