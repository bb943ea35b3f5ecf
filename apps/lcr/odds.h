#ifndef APPS_LCR_ODDS_H
#define APPS_LCR_ODDS_H

#include <stdbool.h>

/* The `odds` command; argv[0] is that word. */
bool odds_command(int argc, char **argv, const char *help);

#endif
