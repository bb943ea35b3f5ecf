/* Questions on standard output, and their answers. */
#ifndef APPS_CONSOLE_PROMPT_H
#define APPS_CONSOLE_PROMPT_H

#include "console/lines.h"

/* Asks until the answer is text, which it leaves in the reader. NULL if the input ends first. */
PRINTF_LIKE(2) char *prompt_ask(line_reader *input, const char *format, ...);
/* The place to give complain_at(), to refuse the last answer. */
place prompt_place(const line_reader *input);

#endif
