/* Questions on standard output, and their answers. */
#ifndef APPS_CONSOLE_PROMPT_H
#define APPS_CONSOLE_PROMPT_H

#include "console/lines.h"

/* Asks until the answer is text, which it leaves in the reader. NULL if the input ends first. */
PRINTF_LIKE(2) char *prompt_ask(line_reader *input, const char *format, ...);

typedef enum reply { SAID_YES, SAID_NO, SAID_NOTHING } reply;

/* Any answer but a yes is a no. It is SAID_NOTHING if the input ends first. */
reply prompt_yes_or_no(line_reader *input, const char *question);

/* The place to give complain_at(), to refuse the last answer. */
place prompt_place(const line_reader *input);

#endif
