#include <boardgames/core.h>

#define QUOTED(text) #text
#define DOTTED(major, minor, patch) QUOTED(major) "." QUOTED(minor) "." QUOTED(patch)

const char *boardgames_version(void)
{
    return DOTTED(BOARDGAMES_VERSION_MAJOR, BOARDGAMES_VERSION_MINOR, BOARDGAMES_VERSION_PATCH);
}
