#include "common/common.h"

/* Reports come ten a second, and a short job needs no bar. */
enum { BAR_WIDTH = 30, REPORTS_BEFORE_BAR = 4 };

static long report_count;
volatile sig_atomic_t job_is_cancelled;

void job_wipe_bar(void)
{
    if (report_count > REPORTS_BEFORE_BAR)
        fprintf(stderr, "\r%*s\r", BAR_WIDTH + (int)sizeof "[] 100%", "");
    fflush(stderr);
    report_count = 0;
}

static bool hear_progress(void *context, double fraction)
{
    (void)context;
    if (fraction == 1) {
        job_wipe_bar();
    } else if (system_is_terminal(stderr) && ++report_count > REPORTS_BEFORE_BAR) {
        char bar[BAR_WIDTH + 1] = "";
        memset(bar, '#', (size_t)(fraction * (double)BAR_WIDTH));
        fprintf(stderr, "\r[%-*s] %3d%%", BAR_WIDTH, bar, (int)(fraction * 100));
        fflush(stderr);
    }
    return !job_is_cancelled;
}

boardgames_options *job_limits(const arguments *args, double seconds)
{
    static boardgames_options *limits;
    if (!limits)
        app_require(boardgames_options_new(&limits), "start");
    boardgames_options_set_memory_limit(limits, (size_t)args->mebibytes << 20);
    boardgames_options_set_time_limit(limits, seconds);
    boardgames_options_set_threads(limits, args->threads);
    boardgames_options_set_progress(limits, hear_progress, NULL);
    return limits;
}
