/* What the programs need of the operating system. A call that fails sets errno. */
#ifndef APPS_COMMON_SYSTEM_H
#define APPS_COMMON_SYSTEM_H

#include <stdbool.h>
#include <stdio.h>

/* Makes the standard streams carry exact bytes, and write faults show as errors. */
void system_prepare_streams(void);
bool system_is_terminal(FILE *stream);

typedef enum path_kind { PATH_MISSING, PATH_FILE, PATH_FOLDER, PATH_OTHER } path_kind;
path_kind system_path_kind(const char *path);
/* Whether the stream is open on whatever is at this path. */
bool system_is_same_file(const char *path, FILE *stream);

/*
 * A draft is a temporary file that will replace the one at `path`, links followed. There is one
 * at a time. If the program is interrupted, it is removed and `farewell` goes to standard error.
 */
FILE *system_open_draft(const char *path, const char *farewell);
/* Waits until what was flushed is on the disk. */
bool system_sync_draft(FILE *draft);
/* Once closed, a draft is either put in place or, also when that fails, discarded. */
bool system_install_draft(void);
void system_discard_draft(void);

#endif
