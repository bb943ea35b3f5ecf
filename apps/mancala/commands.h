/* The program's commands. Each takes its own name as argv[0], and is true on success. */
#ifndef APPS_MANCALA_COMMANDS_H
#define APPS_MANCALA_COMMANDS_H

#include <stdbool.h>

bool play_command(int argc, char **argv);
bool solve_command(int argc, char **argv);

/* Plain `mancala --help` shows this too. */
extern const char solve_help[];

#endif
