#include "common/common.h"

enum { ESCAPE = 0x1B };

line_reader *line_open(const char *path)
{
    static line_reader readers[2];
    line_reader *reader = &readers[path != NULL];
    if (!reader->file)
        reader->file = path ? fopen(path, "rb") : stdin;
    reader->name = path ? path : "standard input";
    reader->allowance = LINE_USUAL_ALLOWANCE;
    if (!reader->file)
        app_fail(EXIT_FAILURE, "cannot read %s: %s", path, strerror(errno));
    return reader;
}

/* A file starts with its mark or, if it is UTF-16, most likely with a character of one byte. */
static encoding detect_encoding(int first, FILE *file)
{
    if (first == EOF || first == '\n' || first == '\r' || system_is_terminal(file))
        return UNMARKED; /* a prompt must not wait for more */
    const int second = ungetc(getc(file), file);
    if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0))
        return UTF_16LE;
    if ((first == 0xFE && second == 0xFF) || (first == 0 && second > 0))
        return UTF_16BE;
    return first == 0xEF && second == 0xBB ? UTF_8 : UNMARKED;
}

/* Two bytes of UTF-16, one of anything else, or EOF. Half a unit is no text, so it gives 0. */
static int next_unit(line_reader *reader)
{
    const int first = reader->allowance-- > 0 ? system_getc(reader->file) : EOF;
    if (reader->encoding == NOT_TEXT)
        reader->encoding = detect_encoding(first, reader->file);
    if (first == EOF || reader->encoding < UTF_16LE)
        return first;
    const int second = getc(reader->file);
    if (second == EOF)
        return first == CTRL_Z ? CTRL_Z : 0;
    return reader->encoding == UTF_16LE ? second << 8 | first : first << 8 | second;
}

/* Gives '\n' for every kind of line end, and EOF for a Ctrl-Z that is typed or that ends a file. */
static int next_in_line(line_reader *reader)
{
    int unit = reader->last_unit == CTRL_Z ? CTRL_Z : next_unit(reader);
    if (unit == '\n' && reader->last_unit == '\r')
        unit = next_unit(reader);
    reader->last_unit = unit;
    if (unit != CTRL_Z)
        return unit == '\r' ? '\n' : unit;
    if (system_is_terminal(reader->file))
        return EOF;
    while (unit == CTRL_Z || unit == '\r' || unit == '\n' || unit == ' ' || unit == '\t')
        reader->last_unit = unit = next_unit(reader);
    return unit == EOF ? EOF : CTRL_Z;
}

static line_status decode(line_reader *reader, const char *raw, size_t length, size_t units)
{
    const encoding read = units > LINE_MAX_UNITS
                              ? NOT_TEXT
                              : text_decode(reader->text, reader->encoding, raw, length);
    if (read == WINDOWS_1252 && !reader->has_warned)
        app_error("%s: not UTF-8, so read as Windows-1252", line_place(reader));
    reader->has_warned |= read == WINDOWS_1252;
    if (read != NOT_TEXT)
        return LINE_OK;
    app_error("%s: %s", line_place(reader),
              units > LINE_MAX_UNITS             ? "the line is too long"
              : memchr(raw, ESCAPE, length)      ? "arrow keys and escape codes do not work here"
              : system_is_terminal(reader->file) ? "this is not text"
                                                 : "this is not text; save the file as UTF-8");
    return LINE_BAD;
}

line_status line_read(line_reader *reader)
{
    static char raw[2 * LINE_MAX_UNITS];
    size_t length = 0;
    size_t units = 0;
    int unit = 0;
    while ((unit = next_in_line(reader)) != '\n' && unit != EOF) {
        if (++units > LINE_MAX_UNITS)
            continue;
        raw[length++] = (char)unit;
        if (reader->encoding >= UTF_16LE) /* kept low byte first, whichever way it came */
            raw[length++] = (char)(unit >> 8);
    }
    reader->number++;
    reader->text[0] = '\0';

    if (ferror(reader->file))
        app_fail(EXIT_FAILURE, "cannot read %s: %s", reader->name, strerror(errno));
    if (reader->allowance < 0)
        app_fail(EXIT_FAILURE, "%s: the input seems endless", line_place(reader));
    if (unit != EOF || units > 0)
        return decode(reader, raw, length, units);

    /* A terminal can be read again after its end. */
    if (reader->last_unit == CTRL_Z)
        app_note("%s", ""); /* ends the line on which it was echoed */
    reader->last_unit = 0;
    clearerr(reader->file);
    return LINE_END;
}

const char *line_place(const line_reader *reader)
{
    static char place[PATH_BYTES + 32];
    if (reader)
        snprintf(place, sizeof place, "%s, line %ld", reader->name, reader->number);
    return reader ? place : "the command line";
}
