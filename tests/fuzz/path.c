#include "fuzz.h"

#include "console/typed_path.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *typed = strndup((const char *)data, size < LINE_MAX_BYTES ? size : LINE_MAX_BYTES - 1);
    if (!strchr(typed, '~')) {
        /* Nothing is added, and only quotes and backslashes are lost. */
        char read[TYPED_PATH_BYTES];
        require(typed_path_read(read, typed));
        const char *path = read;
        for (const char *next = typed; *next; next++) {
            require(*next == *path || strchr("'\"\\", *next));
            path += *next == *path;
        }
        require(*path == '\0');
    }
    free(typed);
    return 0;
}
