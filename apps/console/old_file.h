/* Unless a person says yes, a log replaces only a log, and a save only a save. */
#ifndef APPS_CONSOLE_OLD_FILE_H
#define APPS_CONSOLE_OLD_FILE_H

#include "console/lines.h"

typedef struct new_file {
    const char *path;
    bool is_save;          /* or else a log */
    bool is_routine;       /* so not even a person is asked about an old file of its own kind */
    const char *spared[2]; /* files that the run itself uses, or NULLs */
} new_file;

typedef enum permission { MAY_WRITE, PERSON_SAID_NO, WRITE_REFUSED } permission;

/* Changes no file. Unless it gives MAY_WRITE, it has said why. */
permission permission_to_write(new_file file, line_reader *input);

#endif
