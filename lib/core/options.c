#include "core/options_fields.h"

#include "core/allocator.h"
#include "core/min_max.h"

#include <math.h>

#if __FINITE_MATH_ONLY__ || defined(_M_FP_FAST)
#error "libboardgames needs NaN and infinity: compile it with -fno-fast-math or /fp:precise"
#endif

enum { MOST_DEFAULT_MEMORY = 1 << 30 };

/* Half of a container leaves room for the program itself, and for whatever started it. */
size_t boardgames_default_memory(void)
{
    return boardgames_min_size(boardgames_container_memory() / 2, MOST_DEFAULT_MEMORY);
}

boardgames_options boardgames_options_or_defaults(const boardgames_options *options)
{
    return options ? *options : (boardgames_options){.threads = 1};
}

boardgames_status boardgames_options_new(boardgames_options **out)
{
    if (!out)
        return BOARDGAMES_ERR_ARGUMENT;
    *out = boardgames_malloc(sizeof **out);
    if (!*out)
        return BOARDGAMES_ERR_MEMORY;
    **out = boardgames_options_or_defaults(NULL);
    return BOARDGAMES_OK;
}

void boardgames_options_free(boardgames_options *options)
{
    boardgames_free(options);
}

boardgames_status boardgames_options_set_memory_limit(boardgames_options *options, size_t bytes)
{
    if (!options || bytes == 0)
        return BOARDGAMES_ERR_ARGUMENT;
    /* No object is larger, and below this two sizes can be added without overflow. */
    options->memory_limit = bytes < PTRDIFF_MAX ? bytes : PTRDIFF_MAX;
    return BOARDGAMES_OK;
}

boardgames_status boardgames_options_set_time_limit(boardgames_options *options, double seconds)
{
    if (!options || !isgreaterequal(seconds, 0.0))
        return BOARDGAMES_ERR_ARGUMENT;
    options->time_limit = seconds;
    return BOARDGAMES_OK;
}

boardgames_status boardgames_options_set_threads(boardgames_options *options, int threads)
{
    if (!options || threads < 0)
        return BOARDGAMES_ERR_ARGUMENT;
    options->threads = threads;
    return BOARDGAMES_OK;
}

boardgames_status boardgames_options_set_progress(boardgames_options *options,
                                                  boardgames_progress_fn report, void *context)
{
    if (!options)
        return BOARDGAMES_ERR_ARGUMENT;
    options->report = report;
    options->report_context = context;
    return BOARDGAMES_OK;
}
