#include "console/limits.h"

#include "console/message.h"

void limits_add_options(option_table *table, limits *chosen)
{
    option_add_uint64(table, "memory", &chosen->mebibytes, 1, SIZE_MAX / MEBIBYTE);
    option_add_seconds(table, "time", &chosen->seconds);
}

boardgames_options *limits_for_library(limits chosen)
{
    boardgames_options *options = NULL;
    must_succeed(boardgames_options_new(&options), "start");
    if (chosen.mebibytes > 0)
        boardgames_options_set_memory_limit(options, (size_t)chosen.mebibytes * MEBIBYTE);
    boardgames_options_set_time_limit(options, chosen.seconds);
    boardgames_options_set_threads(options, chosen.threads);
    return options;
}
