#include "common/common.h"

static bool ends_name(char next)
{
    return next == '\0' || strchr(SLASHES, next);
}

/* A file dragged into quotes has '\'' for each apostrophe of its own. */
static const char *next_in_quotes(const char *text)
{
    return text + (strncmp(text, "'\\''", 4) == 0 ? 4 : 1);
}

/* Quotes count only around whole names, so that those of "Ann's and Bo's" stay. Else NULL. */
static const char *closing_quote(const char *name)
{
    if (*name == '"' || *name == '\'')
        for (const char *next = name + 1; *next; next = next_in_quotes(next))
            if (*next == *name && ends_name(next[1]))
                return next;
    return NULL;
}

static void unquote(char *out, const char *typed)
{
    for (const char *next = typed; *next; next++) {
        const char *closing = next == typed || ends_name(next[-1]) ? closing_quote(next) : NULL;
        if (closing) {
            for (next++; next < closing; next = next_in_quotes(next))
                *out++ = *next;
        } else {
            next += *next == '\\' && next[1] && strchr(ESCAPED_IN_PATHS, next[1]);
            *out++ = *next;
        }
    }
    *out = '\0';
}

const char *path_from_typed(const char *typed)
{
    static char path[LINE_MAX_UNITS];

    char plain[LINE_BYTES] = "";
    unquote(plain, typed);
    const bool is_at_home = typed[0] != '\\' && plain[0] == '~' && ends_name(plain[1]);
    const char *home = is_at_home ? getenv(HOME_VARIABLE) : "";
    if (is_at_home && (!home || !*home))
        app_error("cannot tell where ~ is, since " HOME_VARIABLE " is not set");
    else if (snprintf(path, sizeof path, "%s%s", home, plain + is_at_home) >= (int)sizeof path)
        app_error("that path is too long");
    else
        return path;
    return NULL;
}
