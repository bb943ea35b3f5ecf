#include "console/job.h"

static bool show_progress(void *bar, double fraction)
{
    progress_show(bar, fraction);
    return true;
}

void job_begin(job *work, const char *label, limits chosen)
{
    work->options = limits_for_library(chosen);
    work->bar = progress_start(label);
    boardgames_options_set_progress(work->options, show_progress, &work->bar);
}

void job_end(job *work)
{
    progress_end(&work->bar);
    boardgames_options_free(work->options);
}
