#include "common/prompt.h"

#include "common/app.h"
#include "common/parse.h"
#include "common/system.h"

#include <string.h>

static bool got_enter;

line_reader *prompt_reader(void)
{
    static line_reader reader;
    reader.file = stdin;
    reader.name = "standard input";
    return &reader;
}

const char *prompt_ask(const char *question)
{
    fputs(question, stdout);
    if (!app_flush())
        return NULL;

    line_reader *reader = prompt_reader();
    const line_status status = line_read(reader);
    got_enter = status == LINE_OK && !reader->text[0];
    const bool can_go_on = status == LINE_OK || status == LINE_TOO_LONG || status == LINE_NOT_TEXT;
    /* Prints what a terminal would have echoed, so that a piped run reads like a typed one. */
    if (!system_is_terminal(stdin) || !can_go_on)
        puts(reader->text);
    if (can_go_on)
        return reader->text;
    line_report(reader, status);
    return NULL;
}

bool prompt_got_enter(void)
{
    return got_enter;
}

bool prompt_ask_number(const char *question, int minimum, int maximum, int *number)
{
    for (const char *answer; (answer = prompt_ask(question)) != NULL;) {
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
    printf("'%s' exists. ", path);
    const char *answer = prompt_ask("Replace it? (y/n) ");
    return answer && (parse_is_word(answer, "y") || parse_is_word(answer, "yes"));
}
