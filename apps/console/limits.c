#include "console/limits.h"

#include "console/message.h"

#include <math.h>

enum { DEFAULT_MEBIBYTES = 1024, MAX_THREADS = 1000000 };

limits limits_default(double seconds)
{
    /* Half of a container leaves room for the program itself, and for whatever started it. */
    const double half_of_container =
        ceil((double)boardgames_container_memory() / 2 / (double)MEBIBYTE);
    return (limits){.mebibytes = (uint64_t)fmin(DEFAULT_MEBIBYTES, half_of_container),
                    .seconds = seconds};
}

void limits_add_options(option_table *table, limits *chosen)
{
    option_add_uint64(table, "memory", &chosen->mebibytes, 1, SIZE_MAX / MEBIBYTE);
    option_add_seconds(table, "time", &chosen->seconds);
    option_add_int(table, "threads", &chosen->threads, 0, MAX_THREADS);
}

boardgames_options *limits_for_library(limits chosen)
{
    boardgames_options *options = NULL;
    must_succeed(boardgames_options_new(&options), "start");
    boardgames_options_set_memory_limit(options, (size_t)chosen.mebibytes * MEBIBYTE);
    boardgames_options_set_time_limit(options, chosen.seconds);
    boardgames_options_set_threads(options, chosen.threads);
    return options;
}
