#ifndef APPS_LCR_LOG_H
#define APPS_LCR_LOG_H

#include <boardgames/lcr.h>

/* Room for any log line: a Wild turn names three players. */
enum { LOG_LINE_BYTES = 3 * LCR_MAX_NAME_BYTES + 128 };

/* Plain `lcr`: gathers the players, plays one game by itself and logs it. */
bool log_command(int argc, char **argv, const char *help);

#endif
