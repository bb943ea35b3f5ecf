/* Not named options.h, or the ABI check would take the struct for a public one. */
#ifndef BOARDGAMES_CORE_OPTIONS_FIELDS_H
#define BOARDGAMES_CORE_OPTIONS_FIELDS_H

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
