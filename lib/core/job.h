/* One long call: its options, its clock, its progress reports and its threads. */
#ifndef BOARDGAMES_CORE_JOB_H
#define BOARDGAMES_CORE_JOB_H

#include "core/options_fields.h"
#include "core/platform.h"

/* Workers count from 0, which is the thread that called the library. */
enum { BOARDGAMES_CALLER = 0 };

#ifdef BOARDGAMES_NO_THREADS
enum { BOARDGAMES_MAX_WORKERS = 1 };
#else
enum { BOARDGAMES_MAX_WORKERS = 256 };
#endif

/* The gap to leave between two workers' scratch, so that their writes do not contend. */
enum { BOARDGAMES_CACHE_LINE = 64 };

typedef struct boardgames_job {
    boardgames_options options; /* with at most BOARDGAMES_MAX_WORKERS threads */
    double started;
    double next_report;
    double fraction;
    bool spans_calls; /* so the share of its time that one call has used is no progress */
    BOARDGAMES_SHARED boardgames_status status;
} boardgames_job;

/* NULL options are the defaults. */
void boardgames_job_start(boardgames_job *job, const boardgames_options *options);
/* The same, for work whose progress goes on from that of the last call. */
void boardgames_job_resume(boardgames_job *job, const boardgames_options *options, double fraction);

/* Notes how far the work has come. Only for BOARDGAMES_CALLER. */
void boardgames_job_advance(boardgames_job *job, double fraction);

/*
 * To be called every few milliseconds. Gives BOARDGAMES_OK, until the time limit makes it
 * BOARDGAMES_ERR_LIMIT or the callback BOARDGAMES_ERR_CANCELLED for good.
 */
boardgames_status boardgames_job_poll(boardgames_job *job, int worker);

/* Makes the last report if the call succeeded, and returns its status. */
boardgames_status boardgames_job_end(const boardgames_job *job, boardgames_status status);

typedef void (*boardgames_task_fn)(void *context, int worker, uint64_t task);

/*
 * Runs tasks 0 to count - 1 on up to `workers` threads, starting them in order and polling before
 * each. Gives the job's status: unless that is BOARDGAMES_OK, some tasks may not have run.
 */
boardgames_status boardgames_job_run(boardgames_job *job, int workers, uint64_t count,
                                     boardgames_task_fn run, void *context);

#endif
