/* Writes a file so that the old one survives any failure. Each call reports its own errors. */
#ifndef APPS_COMMON_OUTPUT_H
#define APPS_COMMON_OUTPUT_H

#include <stdbool.h>
#include <stdio.h>

typedef struct output {
    FILE *file; /* stdout for "-" */
    bool is_draft;
    char path[FILENAME_MAX];
    char farewell[FILENAME_MAX + 64];
} output;

/* Refuses a file that `source` or stdin reads. On success, output_close() must follow. */
bool output_open(output *out, const char *path, FILE *source);
bool output_write(output *out, const char *text);
/* Brings any write error to light, while the old file is still there. */
bool output_flush(output *out);
/* Puts the new file in place if `keep`, else drops it. True if it was kept. */
bool output_close(output *out, bool keep);

#endif
