#ifndef APPS_LCR_START_H
#define APPS_LCR_START_H

#include <stdbool.h>

/* The `play` command; argv[0] is that word. */
bool play_command(int argc, char **argv, const char *help);

#endif
