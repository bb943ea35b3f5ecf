#include "common/common.h"

static const char *operand; /* of the command that is running */
bool prompt_last_save_failed;

char *prompt_ask(const char *format, ...)
{
    line_reader *reader = line_open(NULL);
    line_status status = LINE_BAD;
    while (status == LINE_BAD) {
        va_list values;
        va_start(values, format);
        vprintf(format, values);
        va_end(values);
        app_flush();

        reader->allowance = LINE_USUAL_ALLOWANCE;
        status = line_read(reader);
        /* Prints what a terminal would have echoed, so that a piped run reads like a typed one. */
        if (!system_is_terminal(stdin) || status == LINE_END)
            puts(reader->text);
    }
    return status == LINE_OK || app_error("standard input ended early") ? reader->text : NULL;
}

next_step prompt_obey(const command *table, session *at, const char *answer, const char *expected)
{
    const size_t length = strcspn(answer, " \t");
    operand = answer + length + strspn(answer + length, " \t");
    char word[LINE_BYTES];
    snprintf(word, sizeof word, "%.*s", (int)length, answer);
    for (const command *known = table; known->run; known++)
        if (parse_word(word, known->names) && !*operand == !*known->operand)
            return known->run(at);
    return prompt_refuse("%s, or help for the commands", expected);
}

next_step prompt_list(const command *table)
{
    for (const command *known = table; known->run; known++) {
        printf("  %s %-*s %s", known->names[0], 9 - (int)strlen(known->names[0]), known->operand,
               known->help);
        if (known->names[1])
            printf(" (also %s or %s)", known->names[1], known->names[2]);
        puts("");
    }
    return ASK_AGAIN;
}

next_step prompt_quit(session *at)
{
    (void)at;
    return QUIT;
}

bool prompt_may_replace(const char *path)
{
    if (!system_is_terminal(stdin) || !output_is_replaced(path) || access(path, F_OK) != 0)
        return true;
    const char *answer = prompt_ask("'%s' exists. Replace it? (y/n) ", path);
    return answer && parse_word(answer, (const char *[]){"y", "yes", NULL});
}

next_step prompt_save(const arguments *args, char *text)
{
    const char *path = path_from_typed(operand);
    const bool is_allowed = path && output_spares(path, args->names) &&
                            output_spares(path, args->output) &&
                            (text || app_check(BOARDGAMES_ERR_MEMORY, "save"));
    if (is_allowed && !prompt_may_replace(path)) {
        puts("Not saved."); /* which is no failure */
    } else {
        prompt_last_save_failed = !is_allowed || !output_save(path, text);
        if (!prompt_last_save_failed)
            printf("Saved to %s.\n", text_escaped(path));
    }
    free(text);
    return ASK_AGAIN;
}
