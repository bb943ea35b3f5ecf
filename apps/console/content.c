#include "console/content.h"

#include "console/parse.h"

#include <stdio.h>
#include <string.h>

/* A log starts with a turn, or is just the result. Either begins with a name, which is any text. */
static bool starts_log(const char *line)
{
    for (const char *rest = strpbrk(line, ":!"); rest; rest = strpbrk(rest + 1, ":!")) {
        int length = 0;
        sscanf(rest, ": chips %*[0-9], rolls %*[LCRWd ]%n", &length);
        sscanf(rest, ": chips 0, no roll%n", &length);
        sscanf(rest, "! The center pot has %*[0-9] chip%*[s.]%n", &length);
        if (rest[length] == '\0' || rest[length] == ',')
            return true;
    }
    return false;
}

content content_of(const char *first_line)
{
    char kind[16];
    int length = 0;
    sscanf(first_line, "boardgames %15[a-z] %*[0-9]%n", kind, &length);
    const bool is_header = length > 0 && !first_line[length];
    if (is_header && strcmp(kind, "mancala") == 0)
        return A_MANCALA_SAVE;
    /* The save of a match's position begins with its generator, if it has one. */
    if (is_header && is_one_of(kind, (const char *[]){"match", "lcr", "rng", NULL}))
        return AN_LCR_SAVE;
    if (starts_log(first_line))
        return A_LOG;
    return strncmp(first_line, "{\\rtf", strlen("{\\rtf")) == 0 ? RICH_TEXT : OTHER_CONTENT;
}

bool content_is_save(content kind)
{
    return kind == A_MANCALA_SAVE || kind == AN_LCR_SAVE;
}

const char *content_name(content kind)
{
    static const char *const names[] = {
        [A_LOG] = "a log",
        [A_MANCALA_SAVE] = "a saved game of Mancala",
        [AN_LCR_SAVE] = "a saved game of LCR",
        [RICH_TEXT] = "rich text (RTF)",
        [OTHER_CONTENT] = "neither a log nor a save",
        [UNREADABLE_CONTENT] = "a file that cannot be read",
    };
    return names[kind];
}
