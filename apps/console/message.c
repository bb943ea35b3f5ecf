#include "console/message.h"

#include "console/text.h"

#include <stdarg.h>
#include <stdlib.h>

enum { MESSAGE_BYTES = 16384 };

/* A message may quote a user's text, whose control codes must not reach the terminal. */
static void print_escaped(const char *text)
{
    char escaped[MESSAGE_BYTES];
    text_escape(escaped, sizeof escaped, text);
    fputs(escaped, stderr);
}

static void print_message(place where, const char *format, va_list values)
{
    char message[MESSAGE_BYTES];
    vsnprintf(message, sizeof message, format, values);

    fflush(stdout); /* keeps the two streams in order where they share a screen */
    if (!where.is_typed)
        fprintf(stderr, "%s: ", program_name);
    if (!where.is_typed && where.file) {
        print_escaped(where.file);
        fprintf(stderr, ", line %ld: ", where.line);
    }
    print_escaped(message);
    fputs("\n", stderr);
    fflush(stderr);
}

void note(const char *format, ...)
{
    if (!system_is_terminal(stderr))
        return;
    va_list values;
    va_start(values, format);
    const place without_prefix = {.is_typed = true};
    print_message(without_prefix, format, values);
    va_end(values);
}

void complain(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    print_message(NO_PLACE, format, values);
    va_end(values);
}

void complain_at(place where, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    print_message(where, format, values);
    va_end(values);
}

_Noreturn void fail(int exit_status, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    print_message(NO_PLACE, format, values);
    va_end(values);
    exit(exit_status);
}

_Noreturn void fail_usage(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    print_message(NO_PLACE, format, values);
    va_end(values);
    fprintf(stderr, "Try '%s --help' for more information.\n", program_name);
    exit(EXIT_USAGE);
}

void complain_of_status(boardgames_status status, const char *action)
{
    complain("cannot %s: %s", action, boardgames_status_message(status));
}

bool succeeded(boardgames_status status, const char *action)
{
    if (status != BOARDGAMES_OK)
        complain_of_status(status, action);
    return status == BOARDGAMES_OK;
}

void must_succeed(boardgames_status status, const char *action)
{
    if (!succeeded(status, action))
        exit(EXIT_FAILURE);
}
