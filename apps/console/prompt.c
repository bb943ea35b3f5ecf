#include "console/prompt.h"

#include "console/output.h"
#include "console/parse.h"
#include "console/stdout.h"

#include <stdarg.h>
#include <string.h>

enum { COMMAND_COLUMN_WIDTH = 10 };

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

next_step prompt_refuse(const line_reader *input, const char *advice)
{
    complain_at(prompt_place(input), "%s", advice);
    return ASK_AGAIN;
}

next_step prompt_obey(const char *answer, const line_reader *input, const command *table,
                      session *state, const char *expected)
{
    const size_t word_length = strcspn(answer, " \t");
    char word[LINE_MAX_BYTES + 1];
    snprintf(word, sizeof word, "%.*s", (int)word_length, answer);
    const char *operand = answer + word_length;
    operand += strspn(operand, " \t");

    for (const command *known = table; known->names[0]; known++) {
        if (!is_one_of(word, known->names))
            continue;
        if (known->run && !*operand)
            return known->run(state);
        if (known->run_on && *operand)
            return known->run_on(state, operand);
        if (known->run_on) {
            complain_at(prompt_place(input), "type %s %s", known->names[0], known->operand);
            return ASK_AGAIN;
        }
    }
    complain_at(prompt_place(input), "%s, or help for the commands", expected);
    return ASK_AGAIN;
}

void prompt_list(const command *table)
{
    for (const command *known = table; known->names[0]; known++) {
        char usage[64];
        snprintf(usage, sizeof usage, "%s %s", known->names[0], known->run ? "" : known->operand);
        printf("  %-*s %s", COMMAND_COLUMN_WIDTH, usage, known->help);
        if (known->names[1])
            printf(" (also %s or %s)", known->names[1], known->names[2]);
        puts("");
    }
}

next_step prompt_quit(session *state)
{
    (void)state;
    return QUIT;
}

bool prompt_may_replace(line_reader *input, const char *path)
{
    const bool is_in_the_way =
        system_identify_path(path).kind == IS_FILE && output_is_replaceable(path);
    if (!input->where.is_typed || !is_in_the_way)
        return true;
    const char *answer = prompt_ask(input, "'%s' exists. Replace it? (y/n) ", path);
    return answer && is_one_of(answer, (const char *[]){"y", "yes", NULL});
}
