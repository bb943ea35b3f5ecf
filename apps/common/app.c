#include "common/common.h"

bool app_print(app_voice voice, const char *format, ...)
{
    if (voice == APP_NOTE && !system_is_terminal(stderr))
        return false;
    char message[LINE_MAX_UNITS];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);

    fflush(stdout); /* keeps the two streams in order where they share a screen */
    job_wipe_bar();
    if (voice != APP_NOTE)
        fprintf(stderr, "%s: ", app_name);
    fprintf(stderr, "%s\n", text_escaped(message));
    if (voice == APP_USAGE)
        fprintf(stderr, "Try '%s --help' for more information.\n", app_name);
    fflush(stderr);
    return false;
}

bool app_check(boardgames_status status, const char *action)
{
    return status == BOARDGAMES_OK ||
           app_error("cannot %s: %s", action, boardgames_status_message(status));
}

static _Noreturn void fail_stdout(void)
{
    /* A pipe's reader, such as `head`, has seen all that it wanted. Windows calls that EINVAL. */
    if (errno != EPIPE && errno != EINVAL)
        app_error("cannot write to standard output: %s", strerror(errno));
    exit(EXIT_FAILURE);
}

void app_flush(void)
{
    if (ferror(stdout))
        putchar('\n'); /* the cause is long gone from errno, so this provokes it again */
    if (fflush(stdout) != 0 || ferror(stdout))
        fail_stdout();
}

int app_finish(bool succeeded)
{
    app_flush();
    if (close(STDOUT_FILENO) != 0) /* a network disk may tell of a failure only now */
        fail_stdout();
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
