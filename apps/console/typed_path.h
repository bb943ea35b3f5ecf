/* A path typed at a prompt, where no shell reads its ~, quotes and backslashes. */
#ifndef APPS_CONSOLE_TYPED_PATH_H
#define APPS_CONSOLE_TYPED_PATH_H

#include "console/lines.h"

enum { TYPED_PATH_BYTES = LINE_MAX_BYTES };

/* `typed` is at most a line long. A failure is reported. */
bool typed_path_read(char path[TYPED_PATH_BYTES], const char *typed);

#endif
