#include "common/app.h"

#include "common/system/system.h"
#include "common/text/unicode.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static const char *program_name = "";
static bool stdout_failed;

void app_start(const char *name)
{
    program_name = name;
    system_start();
}

const char *app_name(void)
{
    return program_name;
}

static void print_message(bool with_name, const char *format, va_list arguments)
{
    /* Keeps the two streams in order where they share a screen. A failure stays in ferror(). */
    if (!stdout_failed)
        fflush(stdout);
    if (with_name)
        fprintf(stderr, "%s: ", program_name);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    fflush(stderr);
}

bool app_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_message(true, format, arguments);
    va_end(arguments);
    return false;
}

void app_remark(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_message(true, format, arguments);
    va_end(arguments);
}

_Noreturn void app_usage_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_message(true, format, arguments);
    va_end(arguments);
    fprintf(stderr, "Try '%s --help' for more information.\n", program_name);
    exit(EXIT_USAGE);
}

_Noreturn void app_limit_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_message(true, format, arguments);
    va_end(arguments);
    exit(EXIT_USAGE);
}

void app_note(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (system_is_terminal(stderr))
        print_message(false, format, arguments);
    va_end(arguments);
}

bool app_check(boardgames_status status, const char *action)
{
    return status == BOARDGAMES_OK ||
           app_error("cannot %s: %s", action, boardgames_status_message(status));
}

const char *app_excerpt(const char *text)
{
    static char excerpt[256];
    int columns = 0;
    const int bytes = unicode_fit(text, 40, &columns);
    snprintf(excerpt, sizeof excerpt, "%.*s%s", bytes, text, text[bytes] ? "..." : "");
    return excerpt;
}

static void fail_stdout(void)
{
    stdout_failed = true;
    if (!system_pipe_closed()) /* `head` has seen all that it wanted */
        app_error("cannot write to standard output: %s", strerror(errno));
}

bool app_flush(void)
{
    if (!stdout_failed && (fflush(stdout) != 0 || ferror(stdout)))
        fail_stdout();
    return !stdout_failed;
}

int app_finish(bool succeeded)
{
    if (app_flush() && fclose(stdout) != 0)
        fail_stdout();
    return succeeded && !stdout_failed ? EXIT_SUCCESS : EXIT_FAILURE;
}
