/**
 * @file
 * Memory, time, threads and progress for the solver and the odds.
 */
#ifndef BOARDGAMES_OPTIONS_H
#define BOARDGAMES_OPTIONS_H

#include <boardgames/core.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup options Options
 * Memory, time, threads and progress for the solver and the odds.
 *
 * A call that takes options copies them, and takes NULL for the defaults: no time limit, one
 * thread, no progress reports, and 1 GiB or half of boardgames_container_memory(), whichever is
 * less.
 *
 * To learn the container's memory, the library opens files in `/proc` and `/sys`. A solver does so
 * once, in its first question that has no memory limit, and the odds in each such job that is large
 * or may use threads. A job with a memory limit and a thread count other than 0 opens no file.
 * @{
 */

/** The settings of a long job. */
typedef struct boardgames_options boardgames_options;

/**
 * The progress callback. A job calls it on the calling thread: as it starts, about ten times a
 * second, and with 1 once it has succeeded. That last report comes too late to cancel. A job is one
 * call, so in a loop of short calls, each can be cancelled as it starts. Each starts from 0, but
 * mancala_solver_deal() goes on from the share that is done already.
 * @param context The pointer given to boardgames_options_set_progress().
 * @param fraction From 0 to 1. It never goes down, and is 1 only after success.
 * @return True to go on, or false to end the job with #BOARDGAMES_ERR_CANCELLED.
 */
typedef bool (*boardgames_progress_fn)(void *context, double fraction);

/**
 * Creates options that hold the defaults.
 * @param[out] out The options, to be released with boardgames_options_free().
 * @return #BOARDGAMES_OK, #BOARDGAMES_ERR_ARGUMENT or #BOARDGAMES_ERR_MEMORY.
 */
BOARDGAMES_API boardgames_status boardgames_options_new(boardgames_options **out);

/**
 * Releases options, but not the progress callback's context.
 * @param options The options, or NULL.
 */
BOARDGAMES_API void boardgames_options_free(boardgames_options *options);

/**
 * Limits what a job allocates, apart from its result.
 * @param options The options.
 * @param bytes At least 1.
 * @return #BOARDGAMES_OK or #BOARDGAMES_ERR_ARGUMENT.
 */
BOARDGAMES_API boardgames_status boardgames_options_set_memory_limit(boardgames_options *options,
                                                                     size_t bytes);

/**
 * Limits how long a job runs by the wall clock. On a host with no clock, any limit counts as used
 * up at once, and progress is reported at every step.
 * @param options The options.
 * @param seconds The limit, or 0 for none. Not negative or NaN.
 * @return #BOARDGAMES_OK or #BOARDGAMES_ERR_ARGUMENT.
 */
BOARDGAMES_API boardgames_status boardgames_options_set_time_limit(boardgames_options *options,
                                                                   double seconds);

/**
 * Sets the most threads that a job uses, the calling one included. None outlives the call. Only the
 * odds use more than one, and never more than there are cores. A library built without threads
 * accepts any count, and uses the calling thread alone.
 * @param options The options.
 * @param threads The count, or 0 for one on every core. In a Linux container, 0 keeps to its CPU
 *        quota, rounded up to whole cores. The quota is read afresh by each call.
 * @return #BOARDGAMES_OK or #BOARDGAMES_ERR_ARGUMENT.
 */
BOARDGAMES_API boardgames_status boardgames_options_set_threads(boardgames_options *options,
                                                                int threads);

/**
 * Sets the progress callback, which can also cancel the job.
 * @param options The options.
 * @param report The callback, or NULL for none.
 * @param context Passed to @p report, and borrowed while the options are used. May be NULL.
 * @return #BOARDGAMES_OK or #BOARDGAMES_ERR_ARGUMENT.
 */
BOARDGAMES_API boardgames_status boardgames_options_set_progress(boardgames_options *options,
                                                                 boardgames_progress_fn report,
                                                                 void *context);

/**
 * Looks up the memory of the Linux container, or other control group, that the process runs in. A
 * process that exceeds it is killed, and malloc() does not fail first. The default memory limit is
 * for one job at a time, so a program that runs several should set a share of this for each.
 * @return The bytes, or `SIZE_MAX` if nothing limits them.
 * @since 1.2
 */
BOARDGAMES_API size_t boardgames_container_memory(void);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
