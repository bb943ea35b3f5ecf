/* What a program says on standard error. Each message gets a newline. */
#ifndef APPS_CONSOLE_MESSAGE_H
#define APPS_CONSOLE_MESSAGE_H

#include <boardgames/core.h>

#include "console/system.h"

/* Each program's main.c defines this. */
extern const char program_name[];

enum { EXIT_USAGE = 2 };

/* Where some input came from. */
typedef struct place {
    const char *file; /* or NULL for the command line, or for an answer as a whole */
    long line;
    bool is_typed; /* by a person at a terminal, who needs only the advice */
} place;

#define NO_PLACE ((place){.file = NULL})

/* An aside for a person. It is shown only at a terminal. */
PRINTF_LIKE(1) void note(const char *format, ...);

/* An error, a warning, or news that a script's user must see too. The program goes on. */
PRINTF_LIKE(1) void complain(const char *format, ...);
PRINTF_LIKE(2) void complain_at(place where, const char *format, ...);

/* These end the program, and so are for the time before there is a game to lose. */
PRINTF_LIKE(2) _Noreturn void fail(int exit_status, const char *format, ...);
PRINTF_LIKE(1) _Noreturn void fail_usage(const char *format, ...);

/* Says "cannot ACTION", and why. */
void complain_of_status(boardgames_status status, const char *action);
/* Complains of any status but BOARDGAMES_OK. */
bool succeeded(boardgames_status status, const char *action);
/* Complains of any status but BOARDGAMES_OK, and ends the program. */
void must_succeed(boardgames_status status, const char *action);

#endif
