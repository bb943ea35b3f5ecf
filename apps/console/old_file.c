#include "console/old_file.h"

#include "console/content.h"
#include "console/output.h"
#include "console/parse.h"
#include "console/prompt.h"
#include "console/text.h"

#include <string.h>

/* The file may hold any bytes, so this reads only its start, and complains of nothing. */
static content content_at(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return OTHER_CONTENT;
    char start[LINE_MAX_BYTES] = "";
    (void)!fread(start, 1, sizeof start - 1, file);
    fclose(file);
    for (char *line = strtok(start, "\r\n"); line; line = strtok(NULL, "\r\n")) {
        text_trim(line);
        if (*line)
            return content_of(line);
    }
    return OTHER_CONTENT;
}

static permission ask_person(const char *path, content old, line_reader *input)
{
    static const char question[] = "'%s' exists, and is %s. Replace it? (y/n) ";

    if (!system_is_terminal(stdout)) /* or the program would seem to hang */
        note(question, path, content_name(old));
    const char *answer = prompt_ask(input, question, path, content_name(old));
    if (answer && is_one_of(answer, (const char *[]){"y", "yes", NULL}))
        return MAY_WRITE;
    complain_at(prompt_place(input), "'%s' is kept; choose another name", path);
    return PERSON_SAID_NO;
}

permission permission_to_write(new_file file, line_reader *input)
{
    if (!output_may_overwrite(file.path, file.spared[0]) ||
        !output_may_overwrite(file.path, file.spared[1]) || !output_can_write(file.path))
        return WRITE_REFUSED;
    if (!output_would_erase(file.path))
        return MAY_WRITE;

    const content old = content_at(file.path);
    const bool is_same_kind = file.is_save ? content_is_save(old) : old == A_LOG;
    if (is_same_kind && (file.is_routine || !input->where.is_typed))
        return MAY_WRITE;
    if (input->where.is_typed)
        return ask_person(file.path, old, input);
    complain("'%s' is %s, so a %s does not replace it; delete it, or choose another name",
             file.path, content_name(old), file.is_save ? "save" : "log");
    return WRITE_REFUSED;
}
