/* The limits and the progress bar of the solver and the odds. */
#ifndef APPS_COMMON_JOB_H
#define APPS_COMMON_JOB_H

#include <boardgames/options.h>

#define JOB_OPTIONS "memory= time= threads= json"

#define JOB_HELP                                                                  \
    "  --memory MIB     limit the memory (default 1024, or half a container's)\n" \
    "  --time SECONDS   stop after this long (default: no limit)\n"               \
    "  --threads N      use at most N threads (default 0: one for each core)\n"   \
    "  --json           print the result as JSON\n"

/* That of --memory, or the default. */
size_t job_mebibytes(void);

/* Limits for a job of so many seconds. NULL, and reported, if memory ran out. */
boardgames_options *job_limits(double seconds);
/* The same with the seconds of --time, and a progress bar. */
boardgames_options *job_start(void);
void job_wipe_bar(void);

/* Makes Ctrl-C cancel the job, and then, once its result is printed, end the program as usual. */
void job_catch_interrupt(void);
void job_pass_on_interrupt(void);

#endif
