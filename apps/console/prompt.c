#include "console/prompt.h"

#include "console/parse.h"
#include "console/stdout.h"

#include <stdarg.h>

char *prompt_ask(line_reader *input, const char *format, ...)
{
    line_status status = LINE_REFUSED;
    while (status == LINE_REFUSED) {
        va_list values;
        va_start(values, format);
        vprintf(format, values);
        va_end(values);
        stdout_flush();

        lines_renew_allowance(input);
        status = lines_read(input);
        /* Prints what a terminal would have echoed, so that a piped run reads like a typed one. */
        if (!input->where.is_typed || status == LINES_ENDED)
            puts(input->text);
    }
    if (status == LINES_ENDED)
        complain("standard input ended early");
    return status == LINE_READ ? input->text : NULL;
}

reply prompt_yes_or_no(line_reader *input, const char *question)
{
    if (!system_is_terminal(stdout)) /* or the program would seem to hang */
        note("%s (y/n) ", question);
    const char *answer = prompt_ask(input, "%s (y/n) ", question);
    if (!answer)
        return SAID_NOTHING;
    return is_one_of(answer, (const char *[]){"y", "yes", NULL}) ? SAID_YES : SAID_NO;
}

place prompt_place(const line_reader *input)
{
    return (place){.is_typed = input->where.is_typed};
}
