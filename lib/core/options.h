#ifndef BOARDGAMES_CORE_OPTIONS_H
#define BOARDGAMES_CORE_OPTIONS_H

#include <boardgames/options.h>

struct boardgames_options {
    size_t memory_limit;
    double time_limit;
    int threads;
    boardgames_progress_fn report;
    void *report_context;
};

boardgames_options boardgames_options_or_defaults(const boardgames_options *options);

#endif
