#include "core/job.h"

#include "core/platform.h"

static const double report_interval = 0.1;
/* A job can still fail when its work or its time is all but used up, and 1 means success. */
static const double most_before_success = 0.99;

static void begin_job(boardgames_job *job, const boardgames_options *options)
{
    job->options = boardgames_options_or_defaults(options);
    if (job->options.threads > BOARDGAMES_MAX_WORKERS)
        job->options.threads = BOARDGAMES_MAX_WORKERS;
    job->started = boardgames_now();
    job->next_report = 0;
    job->status = BOARDGAMES_OK;
    boardgames_job_poll(job, BOARDGAMES_CALLER);
}

void boardgames_job_start(boardgames_job *job, const boardgames_options *options)
{
    job->fraction = 0;
    job->spans_calls = false;
    begin_job(job, options);
}

void boardgames_job_resume(boardgames_job *job, const boardgames_options *options, double fraction)
{
    job->fraction = fraction;
    job->spans_calls = true;
    begin_job(job, options);
}

void boardgames_job_advance(boardgames_job *job, double fraction)
{
    if (fraction > job->fraction)
        job->fraction = fraction < most_before_success ? fraction : most_before_success;
}

boardgames_status boardgames_job_poll(boardgames_job *job, int worker)
{
    const boardgames_options *options = &job->options;
    const bool reports = options->report && worker == BOARDGAMES_CALLER;
    if (job->status != BOARDGAMES_OK || (!reports && options->time_limit == 0))
        return job->status;

    const double elapsed = boardgames_seconds_since(job->started);
    const double time_used = options->time_limit > 0 ? elapsed / options->time_limit : 0;
    if (reports && elapsed >= job->next_report) {
        job->next_report = elapsed + report_interval;
        if (!job->spans_calls)
            boardgames_job_advance(job, time_used);
        if (!options->report(options->report_context, job->fraction))
            job->status = BOARDGAMES_ERR_CANCELLED;
    }
    boardgames_status running = BOARDGAMES_OK; /* a cancel is never overwritten */
    if (time_used >= 1)
        (void)BOARDGAMES_CHANGE_IF(&job->status, &running, BOARDGAMES_ERR_LIMIT);
    return job->status;
}

boardgames_status boardgames_job_end(const boardgames_job *job, boardgames_status status)
{
    if (status == BOARDGAMES_OK && job->options.report)
        job->options.report(job->options.report_context, 1);
    return status;
}

typedef struct task_queue {
    boardgames_job *job;
    boardgames_task_fn run;
    void *context;
    uint64_t count;
    uint64_t next_task;
    boardgames_spin_lock lock; /* guards next_task, since some processors have no 64-bit atomics */
    BOARDGAMES_SHARED int next_worker;
    BOARDGAMES_SHARED int finished_helpers;
} task_queue;

static void take_tasks(task_queue *queue, int worker)
{
    while (boardgames_job_poll(queue->job, worker) == BOARDGAMES_OK) {
        boardgames_lock(&queue->lock);
        const uint64_t task = queue->next_task++;
        boardgames_unlock(&queue->lock);
        if (task >= queue->count)
            return;
        queue->run(queue->context, worker, task);
    }
}

static void help(void *argument)
{
    task_queue *queue = argument;
    take_tasks(queue, ++queue->next_worker);
    queue->finished_helpers++;
}

boardgames_status boardgames_job_run(boardgames_job *job, int workers, uint64_t count,
                                     boardgames_task_fn run, void *context)
{
    task_queue queue = {.job = job, .run = run, .context = context, .count = count};
    boardgames_thread helpers[BOARDGAMES_MAX_WORKERS];

    /* If the system refuses a thread, the others do its share. */
    int started = 0;
    for (; started + 1 < workers && (uint64_t)started + 1 < count; started++) {
        helpers[started] = (boardgames_thread){.run = help, .argument = &queue};
        if (!boardgames_thread_start(&helpers[started]))
            break;
    }
    take_tasks(&queue, BOARDGAMES_CALLER);
    /* A helper's last task may be long, and only this thread can report and hear a cancel. */
    for (unsigned steps = 0; queue.finished_helpers < started; steps++) {
        boardgames_job_poll(job, BOARDGAMES_CALLER);
        boardgames_thread_wait(steps);
    }
    for (int i = 0; i < started; i++)
        boardgames_thread_join(&helpers[i]);
    return job->status;
}
