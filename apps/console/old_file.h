/*
 * Unless a person says yes, a log replaces only a log, and a save only a save. That is judged once.
 * From then on, a write goes only over nothing, or over the bytes that the run last saw or left.
 */
#ifndef APPS_CONSOLE_OLD_FILE_H
#define APPS_CONSOLE_OLD_FILE_H

#include "console/fingerprint.h"
#include "console/lines.h"
#include "console/output.h"

typedef struct new_file {
    const char *path;
    bool is_save;          /* or else a log */
    bool is_routine;       /* so not even a person is asked about an old file of its own kind */
    bool is_written_once;  /* so what it leaves need not be read back */
    const char *spared[2]; /* files that the run itself uses, or NULLs */
    fingerprint seen;      /* of what the run last saw or left at the path */
} new_file;

typedef enum permission { MAY_WRITE, PERSON_SAID_NO, WRITE_REFUSED } permission;

/* Changes no file. Unless it gives MAY_WRITE, it has said why. */
permission permission_to_write(new_file *file, line_reader *input);

typedef enum write_outcome { WRITTEN, KEPT_AS_DRAFT, WRITE_FAILED } write_outcome;

/* These two report a failure. The second puts the draft in place, if nothing is in the way. */
bool new_file_open(const new_file *file, output *out);
write_outcome new_file_close(new_file *file, output *out);

/* Adds all of the text or none of it, if the file has the size that was seen. It says nothing. */
bool new_file_append(new_file *file, const char *text, size_t length);

#endif
