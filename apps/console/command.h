/* The commands that a player can type at a game's prompt, such as undo and save. */
#ifndef APPS_CONSOLE_COMMAND_H
#define APPS_CONSOLE_COMMAND_H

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

/* Refuses the last answer with this advice, and gives ASK_AGAIN. */
next_step command_refuse(const line_reader *input, const char *advice);

/* Runs the command that the answer names, or else says what was `expected` besides. */
next_step command_obey(const char *answer, const line_reader *input, const command *table,
                       session *state, const char *expected);
void command_list(const command *table);

#endif
