/* Unless a person says yes, a log replaces only a log, and a save only a save. */
#ifndef APPS_CONSOLE_OLD_FILE_H
#define APPS_CONSOLE_OLD_FILE_H

#include "console/lines.h"
#include "console/output.h"

typedef struct new_file {
    const char *path;
    bool is_save;          /* or else a log */
    bool is_routine;       /* so not even a person is asked about an old file of its own kind */
    const char *spared[2]; /* files that the run itself uses, or NULLs */
    uint64_t expendable;   /* the fingerprint of a file that may be lost, whatever its kind; or 0 */
} new_file;

typedef enum permission { MAY_WRITE, PERSON_SAID_NO, WRITE_REFUSED } permission;

/* Changes no file. Unless it gives MAY_WRITE, it has said why. */
permission permission_to_write(new_file *file, line_reader *input);

/*
 * The path may hold another file by the time that it is written, so this comes last before any
 * change to it. It gives NULL, or else what is in the way, as the words that follow "it is".
 */
const char *obstacle_to(const new_file *file);

typedef enum write_outcome { WRITTEN, KEPT_AS_DRAFT, WRITE_FAILED } write_outcome;

/* Closes the file's output, and puts it in place if nothing is in the way. It reports a failure. */
write_outcome new_file_close(new_file *file, output *out);

#endif
