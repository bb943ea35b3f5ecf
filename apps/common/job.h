/* What `mancala solve` and `lcr odds` share: their limits, --json and the progress bar. */
#ifndef APPS_COMMON_JOB_H
#define APPS_COMMON_JOB_H

#include "common/args.h"

#include <boardgames/options.h>

/* A command's list of options starts with JOB_OPTIONS. */
enum { JOB_MEMORY, JOB_TIME, JOB_THREADS, JOB_JSON, JOB_OPTION_COUNT };

#define JOB_OPTIONS                                            \
    {.name = "memory"}, {.name = "time"}, {.name = "threads"}, \
    {                                                          \
        .name = "json", .is_flag = true                        \
    }

#define JOB_HELP                                                        \
    "  --memory MIB     use at most this much memory (default 1024)\n"  \
    "  --time SECONDS   stop after this long (default: no limit)\n"     \
    "  --threads N      use N threads (default 0: one on every core)\n" \
    "  --json           print the result as JSON\n"

/* NULL, and reported, if memory ran out. */
boardgames_options *job_start(const arg_option *options);
/* Wipes the progress bar and frees the limits, which may be NULL. */
void job_end(boardgames_options *limits);

/* Makes Ctrl-C cancel the job, and then, once its result is printed, end the program as usual. */
void job_catch_interrupt(void);
void job_pass_on_interrupt(void);

#endif
