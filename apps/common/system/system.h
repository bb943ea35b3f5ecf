/* What the programs need of the operating system. A call that fails sets errno. */
#ifndef APPS_COMMON_SYSTEM_SYSTEM_H
#define APPS_COMMON_SYSTEM_SYSTEM_H

#include <stdbool.h>
#include <stdio.h>

enum { CTRL_Z = 0x1A };

/* Makes the standard streams carry exact bytes, and write faults show as errors. */
void system_start(void);
/* Ends the program as a Ctrl-C would have, had it not been caught. */
void system_die_of_ctrl_c(void);
bool system_is_terminal(FILE *stream);
/* Like getc(), but what is typed comes as UTF-8 on Windows too. */
int system_getc(FILE *stream);
/* While true, Ctrl-Z at the terminal is read as a character, and suspends nothing. */
void system_read_ctrl_z(bool wanted);
/* Whether a write to standard output failed because it is a pipe whose reader had gone. */
bool system_pipe_closed(void);

/* A pipe counts as a device, and what cannot be reached as nothing. */
typedef enum path_kind { PATH_NOTHING, PATH_FILE, PATH_FOLDER, PATH_DEVICE } path_kind;
path_kind system_path_kind(const char *path);
/* Whether the stream is open on whatever is at this path. */
bool system_is_same_file(const char *path, FILE *stream);

/*
 * A draft is a temporary file that will replace the one at `path`, links followed. There is one
 * at a time. If the program is interrupted, it is removed and `farewell` goes to standard error.
 */
FILE *system_open_draft(const char *path, const char *farewell);
/* Gives the draft's path. From now on, an interrupt leaves it alone. */
const char *system_release_draft(void);
/* The draft must be closed. If this fails, it is still there. */
bool system_rename_draft(void);

/* These wait until what was flushed, or the draft's new name, is on the disk. */
bool system_sync_file(FILE *file);
bool system_sync_folder(void);

#endif
