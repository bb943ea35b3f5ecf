/* Writes a file so that a failure loses nothing. Each call reports its own errors. */
#ifndef APPS_COMMON_OUTPUT_H
#define APPS_COMMON_OUTPUT_H

#include <stdbool.h>
#include <stdio.h>

/* One is open at a time. */
typedef struct output {
    FILE *file; /* stdout for "-" */
    const char *path;
    bool is_draft;
} output;

/* Finds a bad path early. Refuses the file of stdin, and the one at `input`, which may be NULL. */
bool output_check(const char *path, const char *input);

/* Checks likewise, and borrows the path. On success, output_close() must follow. */
bool output_open(output *out, const char *path, const char *input);
bool output_write(const output *out, const char *text);
/* Puts the new file in place if `keep`, else drops it. True if it is in place. */
bool output_close(const output *out, bool keep);

/* Those three in one. */
bool output_save(const char *path, const char *input, const char *text);

#endif
