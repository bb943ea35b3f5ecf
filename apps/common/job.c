#include "common/job.h"

#include "common/app.h"
#include "common/parse.h"
#include "common/system.h"

/* Reports come ten a second, and a short job needs no bar. */
enum { BAR_WIDTH = 30, REPORTS_BEFORE_BAR = 4 };

static long report_count;

static bool draw_bar(void *context, double fraction)
{
    (void)context;
    if (++report_count <= REPORTS_BEFORE_BAR)
        return true;
    char bar[BAR_WIDTH + 1] = "";
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = i < (int)(fraction * BAR_WIDTH) ? '#' : '.';
    fprintf(stderr, "\r[%s] %3d%%", bar, (int)(fraction * 100));
    return true;
}

boardgames_options *job_start(const arg_option *options)
{
    const size_t mebibytes = (size_t)args_number(&options[JOB_MEMORY], 1, SIZE_MAX >> 20, 0);
    const int threads = args_int(&options[JOB_THREADS], 0, 1000000, 0);
    const char *time = options[JOB_TIME].text;
    double seconds = 0;
    if (time && !parse_decimal(time, &seconds))
        app_usage_error("--time needs seconds, such as 10 or 0.5, not '%s'", time);

    boardgames_options *limits = NULL;
    if (!app_check(boardgames_options_new(&limits), "start"))
        return NULL;
    if (mebibytes > 0)
        boardgames_options_set_memory_limit(limits, mebibytes << 20);
    boardgames_options_set_time_limit(limits, seconds);
    boardgames_options_set_threads(limits, threads);
    boardgames_options_set_progress(limits, system_is_terminal(stderr) ? draw_bar : NULL, NULL);
    return limits;
}

void job_end(boardgames_options *limits)
{
    if (report_count > REPORTS_BEFORE_BAR)
        fprintf(stderr, "\r%*s\r", BAR_WIDTH + (int)sizeof "[] 100%", "");
    boardgames_options_free(limits);
}
