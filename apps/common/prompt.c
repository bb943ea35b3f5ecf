#include "common/prompt.h"

#include "common/system/system.h"
#include "common/text/parse.h"

#include <stdarg.h>
#include <string.h>

line_reader *prompt_reader(void)
{
    static line_reader reader;
    reader.file = stdin;
    reader.name = "standard input";
    return &reader;
}

const char *prompt_ask(const char *format, ...)
{
    line_reader *reader = prompt_reader();
    for (line_status status = LINE_BAD; status == LINE_BAD; line_report(reader, status)) {
        va_list arguments;
        va_start(arguments, format);
        vprintf(format, arguments);
        va_end(arguments);
        if (!app_flush())
            return NULL;

        status = line_read(reader);
        /* Prints what a terminal would have echoed, so that a piped run reads like a typed one. */
        if (!system_is_terminal(stdin) || (status != LINE_OK && status != LINE_BAD))
            puts(reader->text);
        if (status == LINE_OK)
            return reader->text;
    }
    return NULL;
}

bool prompt_ask_number(const char *question, int minimum, int maximum, int *number)
{
    for (const char *answer; (answer = prompt_ask("%s", question)) != NULL;) {
        if (parse_int(answer, minimum, maximum, number))
            return true;
        app_error("type a whole number from %d to %d", minimum, maximum);
    }
    return false;
}

bool prompt_may_replace(const char *path)
{
    if (!system_is_terminal(stdin) || strcmp(path, "-") == 0 || system_path_kind(path) != PATH_FILE)
        return true;
    const char *answer = prompt_ask("'%s' exists. Replace it? (y/n) ", path);
    return answer && (parse_is_word(answer, "y") || parse_is_word(answer, "yes"));
}
