/* Lines of UTF-8 text, with any kind of line end, read in bounded memory. */
#ifndef APPS_CONSOLE_LINES_H
#define APPS_CONSOLE_LINES_H

#include "console/message.h"

enum { LINE_MAX_BYTES = 16384 };

/* A fault has been reported by the time that it is returned. */
typedef enum line_status {
    LINE_READ,
    LINE_REFUSED, /* this line is of no use, but the next can be read */
    LINES_ENDED,
    LINES_FAILED /* the input is unreadable, endless, or a file that is not UTF-8 */
} line_status;

typedef struct line_reader {
    FILE *file;
    place where;       /* of the last line */
    int64_t allowance; /* the bytes left before the input counts as endless */
    int last_byte;
    keyboard keys;
    char text[LINE_MAX_BYTES + 1]; /* the last line, without its end; empty unless it was read */
} line_reader;

void lines_start(line_reader *reader, FILE *file, const char *name);
/* There must be just one reader of standard input. */
void lines_start_stdin(line_reader *reader);
/* Ends the program if the file cannot be opened. */
void lines_open(line_reader *reader, const char *path);
/* Leaves standard input open. */
void lines_close(line_reader *reader);

/* After 16 MiB, input is refused as endless. Call this after a useful line, to count anew. */
void lines_renew_allowance(line_reader *reader);

/* Takes blanks and invisible characters off both ends of the line. */
line_status lines_read(line_reader *reader);
line_status lines_read_untrimmed(line_reader *reader);

#endif
