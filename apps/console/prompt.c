#include "console/prompt.h"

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

place prompt_place(const line_reader *input)
{
    return (place){.is_typed = input->where.is_typed};
}
