#ifndef APPS_MANCALA_SOLVE_H
#define APPS_MANCALA_SOLVE_H

#include <stdbool.h>

/* The `solve` command; argv[0] is that word. */
bool solve_command(int argc, char **argv, const char *help);

#endif
