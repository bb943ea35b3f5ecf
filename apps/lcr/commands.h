/* The three things that `lcr` does. Each reads its own options, and reports its own errors. */
#ifndef APPS_LCR_COMMANDS_H
#define APPS_LCR_COMMANDS_H

#include <boardgames/lcr.h>

/* Room for any log line: a Wild turn names three players. */
enum { LOG_LINE_BYTES = 3 * LCR_MAX_NAME_BYTES + 128 };

bool log_command(void);
bool play_command(void);
bool odds_command(void);

#endif
