#include <boardgames/core.h>

const char *boardgames_status_message(boardgames_status status)
{
    switch (status) {
    case BOARDGAMES_OK:
        return "success";
    case BOARDGAMES_ERR_ARGUMENT:
        return "invalid argument";
    case BOARDGAMES_ERR_STATE:
        return "not possible at this point in the game";
    case BOARDGAMES_ERR_LIMIT:
        return "past a size, memory or time limit";
    case BOARDGAMES_ERR_MEMORY:
        return "out of memory";
    case BOARDGAMES_ERR_RNG:
        return "the random generator failed";
    case BOARDGAMES_ERR_FORMAT:
        return "the save is damaged, cut off or of another kind";
    case BOARDGAMES_ERR_VERSION:
        return "the save is from a later version";
    case BOARDGAMES_ERR_CANCELLED:
        return "cancelled";
    }
    return "unknown status";
}
