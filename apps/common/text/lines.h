/* Reads trimmed UTF-8 lines from text however it was saved, in bounded memory. */
#ifndef APPS_COMMON_TEXT_LINES_H
#define APPS_COMMON_TEXT_LINES_H

#include "common/text/unicode.h"

#include <stdio.h>

/* A byte of Windows-1252 can take three in UTF-8. */
enum { LINE_MAX_BYTES = 16384, LINE_TEXT_BYTES = 3 * LINE_MAX_BYTES + UTF8_MAX_BYTES };

typedef enum line_status {
    LINE_OK,
    LINE_BAD, /* the reader's `fault` says why, and the next line can be read */
    LINE_END,
    LINE_UNREADABLE, /* errno says why */
    LINE_ENDLESS
} line_status;

typedef enum text_encoding {
    ENCODING_UNKNOWN,  /* nothing was read yet */
    ENCODING_UNMARKED, /* UTF-8 where a line is valid as that, else Windows-1252 */
    ENCODING_UTF8,
    ENCODING_UTF16_LE,
    ENCODING_UTF16_BE
} text_encoding;

/* Set `file` and `name`, and leave the rest zero. */
typedef struct line_reader {
    FILE *file;
    const char *name;
    long number;          /* of the last line, from 1 */
    long first_1252_line; /* or 0 */
    uint64_t bytes_read;
    text_encoding encoding;
    const char *fault;
    int first_bytes[2]; /* read ahead, to tell the encoding */
    unsigned first_byte_count;
    bool after_cr;
    bool after_ctrl_z;
    bool inside_bad_line;
    char text[LINE_TEXT_BYTES];
} line_reader;

/* False, and reported, if the file cannot be opened. */
bool line_open(line_reader *reader, const char *path);

/* Leaves the line in reader->text, which is empty unless the status is LINE_OK. */
line_status line_read(line_reader *reader);
/* After LINE_END, lets a terminal be read again. */
void line_resume(line_reader *reader);

/* Reports a status other than LINE_OK, with its place. Returns false. */
bool line_report(const line_reader *reader, line_status status);

#endif
