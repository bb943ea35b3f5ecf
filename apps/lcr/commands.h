/* The program's commands. Each takes its own name as argv[0], and is true on success. */
#ifndef APPS_LCR_COMMANDS_H
#define APPS_LCR_COMMANDS_H

#include <stdbool.h>

bool log_command(int argc, char **argv);
bool play_command(int argc, char **argv);
bool odds_command(int argc, char **argv);

/* Plain `lcr --help` shows these too. */
extern const char play_help[];
extern const char odds_help[];

#endif
