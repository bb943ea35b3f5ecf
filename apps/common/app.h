/* Start-up, messages and shut-down. */
#ifndef APPS_COMMON_APP_H
#define APPS_COMMON_APP_H

#include <boardgames/core.h>

#include <stdio.h>

enum { EXIT_USAGE = 2 };

#if defined(__MINGW32__)
#define APP_PRINTF __attribute__((format(__MINGW_PRINTF_FORMAT, 1, 2)))
#elif defined(__GNUC__)
#define APP_PRINTF __attribute__((format(printf, 1, 2)))
#else
#define APP_PRINTF
#endif

void app_start(const char *name);
const char *app_name(void);

/* Prints "NAME: message" on standard error. Returns false, for `return app_error(...)`. */
APP_PRINTF bool app_error(const char *format, ...);
/* The same for a warning, or anything else that is no error. */
APP_PRINTF void app_remark(const char *format, ...);
/* Prints a bad command line's fault and exits. */
APP_PRINTF _Noreturn void app_usage_error(const char *format, ...);
/* The same for a command line that is past a limit, where --help would not help. */
APP_PRINTF _Noreturn void app_limit_error(const char *format, ...);
/* Prints a line on standard error, but only for a person at a terminal. */
APP_PRINTF void app_note(const char *format, ...);
/* True for BOARDGAMES_OK. Otherwise reports "cannot ACTION: reason". */
bool app_check(boardgames_status status, const char *action);

/* The text, cut short to fit in a message. Valid until the next call. */
const char *app_excerpt(const char *text);

static inline const char *app_plural(int count)
{
    return count == 1 ? "" : "s";
}

/* False, with the cause reported once, if anything printed could not be written. */
bool app_flush(void);
/* Closes standard output and gives the exit status. */
int app_finish(bool succeeded);

#endif
