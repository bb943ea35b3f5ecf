/* Questions on standard output, and the commands that can answer them. */
#ifndef APPS_CONSOLE_PROMPT_H
#define APPS_CONSOLE_PROMPT_H

#include "console/lines.h"

/* Each program defines its own: all that its commands work on. */
typedef struct session session;

typedef enum next_step {
    ASK_AGAIN,
    SHOW_GAME, /* and then ask */
    QUIT,      /* as the player wished */
    BREAK_OFF  /* for a reason that has been reported */
} next_step;

/* A table of these ends with one that has no name. */
typedef struct command {
    const char *names[4]; /* the full one, and two short forms or none */
    const char *help;
    next_step (*run)(session *state);
    /* A command such as `save FILE` has these two in place of `run`. */
    const char *operand;
    next_step (*run_on)(session *state, const char *operand);
} command;

#define HELP_NAMES "help", "h", "?"
#define QUIT_NAMES "quit", "q", "exit"

/* Asks until the answer is text, which it leaves in the reader. NULL if the input ends first. */
PRINTF_LIKE(2) char *prompt_ask(line_reader *input, const char *format, ...);
/* The place to give complain_at(), to refuse the last answer. */
place prompt_place(const line_reader *input);
/* Refuses the last answer with this advice, and gives ASK_AGAIN. */
next_step prompt_refuse(const line_reader *input, const char *advice);

/* Runs the command that the answer names, or else says what was `expected` besides. */
next_step prompt_obey(const char *answer, const line_reader *input, const command *table,
                      session *state, const char *expected);
void prompt_list(const command *table);
/* The command for QUIT_NAMES. */
next_step prompt_quit(session *state);

/* False if a file is in the way, and the person at the terminal does not say yes. */
bool prompt_may_replace(line_reader *input, const char *path);

#endif
