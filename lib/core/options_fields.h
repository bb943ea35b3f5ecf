/* Not named options.h, or the ABI check would take the struct for a public one. */
#ifndef BOARDGAMES_CORE_OPTIONS_FIELDS_H
#define BOARDGAMES_CORE_OPTIONS_FIELDS_H

#include <boardgames/options.h>

struct boardgames_options {
    size_t memory_limit;
    bool is_memory_limit_set; /* if not, a solver keeps to the default that it was made with */
    double time_limit;
    int threads;
    boardgames_progress_fn report;
    void *report_context;
};

/* Reads the container's limit, which takes as long as a short call. */
size_t boardgames_default_memory(void);
/* For NULL, it reads that limit only if the job may need many bytes. */
boardgames_options boardgames_options_or_defaults(const boardgames_options *options,
                                                  uint64_t job_bytes);

#endif
