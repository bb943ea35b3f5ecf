#include "fuzz.h"

#include "common/common.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *typed = strndup((const char *)data, size < LINE_MAX_UNITS ? size : LINE_MAX_UNITS - 1);
    if (!strchr(typed, '~')) {
        /* Nothing is added, and only quotes and backslashes are lost. */
        const char *path = path_from_typed(typed);
        for (const char *next = typed; *next; next++) {
            require(*next == *path || strchr("'\"\\", *next));
            path += *next == *path;
        }
        require(*path == '\0');
    }
    free(typed);
    return 0;
}
