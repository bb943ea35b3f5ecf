#include "console/typed_path.h"

#include <stdlib.h>
#include <string.h>

static bool ends_name(char next)
{
    return next == '\0' || strchr(SLASHES, next);
}

/* A file that is dragged into a terminal's quotes has '\'' for each apostrophe of its own. */
static const char *next_in_quotes(const char *text)
{
    static const char apostrophe[] = "'\\''";

    const bool is_apostrophe = strncmp(text, apostrophe, strlen(apostrophe)) == 0;
    return text + (is_apostrophe ? strlen(apostrophe) : 1);
}

/* Quotes count only around whole names, so that those of "Ann's and Bo's" stay. Else NULL. */
static const char *find_closing_quote(const char *name)
{
    const char quote = name[0];
    if (quote != '"' && quote != '\'')
        return NULL;
    for (const char *next = name + 1; *next; next = next_in_quotes(next))
        if (*next == quote && ends_name(next[1]))
            return next;
    return NULL;
}

static bool is_escape(const char *text)
{
    return text[0] == '\\' && text[1] && strchr(ESCAPED_IN_PATHS, text[1]);
}

static void unquote(char *out, const char *typed)
{
    for (const char *next = typed; *next; next++) {
        const bool starts_name = next == typed || ends_name(next[-1]);
        const char *closing = starts_name ? find_closing_quote(next) : NULL;
        if (closing) {
            for (next++; next < closing; next = next_in_quotes(next))
                *out++ = *next;
        } else {
            if (is_escape(next))
                next++;
            *out++ = *next;
        }
    }
    *out = '\0';
}

bool typed_path_read(char path[TYPED_PATH_BYTES], const char *typed)
{
    char plain[LINE_MAX_BYTES + 1] = "";
    unquote(plain, typed);

    const char *home = "";
    const char *rest = plain;
    const bool is_at_home = plain[0] == '~' && ends_name(plain[1]) && typed[0] != '\\';
    if (is_at_home) {
        home = getenv(HOME_VARIABLE);
        rest++;
        if (!home || !*home) {
            complain("cannot tell where ~ is, since " HOME_VARIABLE " is not set");
            return false;
        }
    }
    if (snprintf(path, TYPED_PATH_BYTES, "%s%s", home, rest) >= TYPED_PATH_BYTES) {
        complain("that path is too long");
        return false;
    }
    return true;
}
