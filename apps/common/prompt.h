/* Questions on standard output, answered on standard input. */
#ifndef APPS_COMMON_PROMPT_H
#define APPS_COMMON_PROMPT_H

#include "common/app.h"
#include "common/text/lines.h"

/* The one reader of standard input. */
line_reader *prompt_reader(void);

/*
 * Asks until the answer is text, and gives it trimmed, valid until the next question. NULL, with
 * the cause reported, when the dialogue cannot go on.
 */
APP_PRINTF const char *prompt_ask(const char *format, ...);

/* Asks until the answer is in range. False as prompt_ask() gives NULL. */
bool prompt_ask_number(const char *question, int minimum, int maximum, int *number);

/* False if a file is in the way and the person at the terminal does not say yes. */
bool prompt_may_replace(const char *path);

#endif
