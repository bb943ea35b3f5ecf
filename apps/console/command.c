#include "console/command.h"

#include "console/parse.h"
#include "console/prompt.h"

#include <string.h>

enum { COMMAND_COLUMN_WIDTH = 10 };

next_step command_refuse(const line_reader *input, const char *advice)
{
    complain_at(prompt_place(input), "%s", advice);
    return ASK_AGAIN;
}

next_step command_obey(const char *answer, const line_reader *input, const command *table,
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

void command_list(const command *table)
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
