/* Not named options.h, or the ABI check would take the struct for a public one. */
#ifndef BOARDGAMES_CORE_OPTIONS_FIELDS_H
#define BOARDGAMES_CORE_OPTIONS_FIELDS_H

#include <boardgames/options.h>

struct boardgames_options {
    size_t memory_limit; /* or 0 for the default, which is looked up only when it is needed */
    double time_limit;
    int threads;
    boardgames_progress_fn report;
    void *report_context;
};

/* Opens the container's files, which takes as long as a short call, and which a sandbox may bar. */
size_t boardgames_default_memory(void);
boardgames_options boardgames_options_or_defaults(const boardgames_options *options);

#endif
