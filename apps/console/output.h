/*
 * Writes a file so that a failure loses nothing: as a draft beside it, which takes its place only
 * once it is complete. The path "-" is standard output. A call that fails has reported why.
 */
#ifndef APPS_CONSOLE_OUTPUT_H
#define APPS_CONSOLE_OUTPUT_H

#include "console/system.h"

enum { DRAFT_PATH_BYTES = PATH_BYTES + sizeof ".draft-XXXXXX" };

/* Only one may be open at a time. */
typedef struct output {
    FILE *file; /* to write to */
    const char *path;
    char target[PATH_BYTES];       /* where the path's links lead */
    char draft[DRAFT_PATH_BYTES];  /* empty if `file` is written directly */
    char farewell[2 * PATH_BYTES]; /* ready for a signal handler to print */
} output;

/* Refuses the file on standard input, and the `spared` one, which may be NULL. */
bool output_may_overwrite(const char *path, const char *spared);
/* Whether writing there would lose what a file holds. */
bool output_would_erase(const char *path);
/* False for what must be written directly: a standard stream, a device, or a file with no name. */
bool output_is_replaceable(const char *path);
/* True of a missing file too. It sets errno, and reports nothing. */
bool output_is_writable(const char *path);
/* Finds a bad path early, by opening a draft and discarding it. */
bool output_can_write(const char *path);

bool output_open(output *out, const char *path);
/* True if all of it could be written. A draft then waits to be put in place, or kept. */
bool output_close(output *out);
/* Closes it, and leaves any old file as it was. One of these two must follow an open. */
void output_discard(output *out);

bool output_put_in_place(const output *out);
/* Leaves the old file as it is, and reports why, with the draft's name. */
void output_keep_draft(const output *out, const char *reason);

/* Removes the open draft, if any, on the way out. It is safe in a signal handler. */
void output_tidy_up(bool is_interrupted);

#endif
