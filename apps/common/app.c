#include "common/common.h"

static int stdout_error; /* the first, since errno does not last */

static void flush_stdout(void)
{
    if ((fflush(stdout) != 0 || ferror(stdout)) && stdout_error == 0)
        stdout_error = errno != 0 ? errno : EIO;
}

bool app_print(app_voice voice, const char *format, ...)
{
    if (voice == APP_NOTE && !system_is_terminal(stderr))
        return false;
    char message[LINE_MAX_UNITS];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);

    flush_stdout(); /* keeps the two streams in order where they share a screen */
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

void app_flush(void)
{
    flush_stdout();
    /* A pipe's reader, such as `head`, has seen all that it wanted. Windows calls that EINVAL. */
    if (stdout_error != 0 && stdout_error != EPIPE && stdout_error != EINVAL)
        app_error("cannot write to standard output: %s", strerror(stdout_error));
    if (stdout_error != 0)
        exit(EXIT_FAILURE);
}

int app_finish(bool succeeded)
{
    app_flush();
    stdout_error = close(STDOUT_FILENO) != 0 ? errno : 0; /* a network disk may tell only now */
    app_flush();
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
