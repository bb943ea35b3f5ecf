#include "common/job.h"

#include "common/app.h"
#include "common/args.h"
#include "common/system/system.h"
#include "common/text/parse.h"

#include <math.h>
#include <signal.h>

/* Reports come ten a second, and a short job needs no bar. */
enum { BAR_WIDTH = 30, REPORTS_BEFORE_BAR = 4 };

static long report_count;
static volatile sig_atomic_t is_interrupted;

static void draw_bar(double fraction)
{
    char bar[BAR_WIDTH + 1] = "";
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = i < (int)(fraction * (double)BAR_WIDTH) ? '#' : '.';
    fprintf(stderr, "\r[%s] %3d%%", bar, (int)(fraction * 100));
    fflush(stderr);
}

static bool hear_progress(void *context, double fraction)
{
    (void)context;
    if (system_is_terminal(stderr) && ++report_count > REPORTS_BEFORE_BAR)
        draw_bar(fraction);
    return !is_interrupted;
}

static void note_interrupt(int signal_number)
{
    is_interrupted = true;
    signal(signal_number, SIG_DFL); /* a second one ends the program at once */
}

void job_catch_interrupt(void)
{
    if (signal(SIGINT, note_interrupt) == SIG_IGN)
        signal(SIGINT, SIG_IGN);
}

void job_pass_on_interrupt(void)
{
    if (is_interrupted) {
        app_flush();
        system_die_of_ctrl_c();
    }
}

size_t job_mebibytes(void)
{
    /* Half of a container leaves room for the program itself, and for whatever started it. */
    const double usual = fmin(1024, ceil((double)boardgames_container_memory() / 2 / (1 << 20)));
    return (size_t)args_number("memory", 1, SIZE_MAX >> 20, (uint64_t)usual);
}

boardgames_options *job_limits(double seconds)
{
    const size_t mebibytes = job_mebibytes();
    const int threads = args_int("threads", 0, 1000000, 0);
    boardgames_options *limits = NULL;
    if (!app_check(boardgames_options_new(&limits), "start"))
        return NULL;
    boardgames_options_set_memory_limit(limits, mebibytes << 20);
    boardgames_options_set_time_limit(limits, seconds);
    boardgames_options_set_threads(limits, threads);
    return limits;
}

boardgames_options *job_start(void)
{
    const char *time = args_text("time");
    double seconds = 0;
    if (time && !parse_decimal(time, &seconds))
        app_usage_error("--time needs seconds, such as 10 or 0.5, not '%s'", time);
    boardgames_options *limits = job_limits(seconds);
    boardgames_options_set_progress(limits, hear_progress, NULL);
    return limits;
}

void job_wipe_bar(void)
{
    if (report_count > REPORTS_BEFORE_BAR)
        fprintf(stderr, "\r%*s\r", BAR_WIDTH + (int)sizeof "[] 100%", "");
    fflush(stderr);
}
