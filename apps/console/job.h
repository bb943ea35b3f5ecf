/* One long call to the library, within limits and with a progress bar. */
#ifndef APPS_CONSOLE_JOB_H
#define APPS_CONSOLE_JOB_H

#include "console/limits.h"
#include "console/progress.h"

typedef struct job {
    boardgames_options *options; /* for that call */
    progress bar;
} job;

void job_begin(job *work, const char *label, limits chosen);
void job_end(job *work);

#endif
