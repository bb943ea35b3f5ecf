#include "console/lines.h"

#include "console/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { ESCAPE = 0x1B, USUAL_ALLOWANCE = 16 * MEBIBYTE };

void lines_start(line_reader *reader, FILE *file, const char *name)
{
    *reader = (line_reader){
        .file = file,
        .where = {.file = name, .is_typed = system_is_terminal(file)},
        .allowance = USUAL_ALLOWANCE,
    };
}

void lines_start_stdin(line_reader *reader)
{
    lines_start(reader, stdin, "standard input");
}

void lines_open(line_reader *reader, const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        fail(EXIT_FAILURE, "cannot read %s: %s", path, strerror(errno));
    lines_start(reader, file, path);
}

void lines_close(line_reader *reader)
{
    if (reader->file != stdin)
        fclose(reader->file);
}

void lines_renew_allowance(line_reader *reader)
{
    reader->allowance = USUAL_ALLOWANCE;
}

static int read_byte(line_reader *reader)
{
    reader->allowance--;
    if (reader->allowance < 0)
        reader->last_byte = EOF;
    else if (reader->where.is_typed && reader->file == stdin)
        reader->last_byte = system_read_key(&reader->keys);
    else
        reader->last_byte = getc(reader->file);
    return reader->last_byte;
}

/* Reads on from a Ctrl-Z in a file, past any blanks. True if the file ends there. */
static bool skip_blanks_to_end(line_reader *reader)
{
    int byte = CTRL_Z;
    while (byte == CTRL_Z || byte == '\r' || byte == '\n' || byte == ' ' || byte == '\t')
        byte = read_byte(reader);
    return byte == EOF;
}

/* Gives '\n' for every kind of line end, and EOF for every kind of end to the input. */
static int read_in_line(line_reader *reader)
{
    const int previous = reader->last_byte;
    if (previous == CTRL_Z) /* it was typed after some text, which has been given as a line */
        return EOF;
    int byte = read_byte(reader);
    if (byte == '\n' && previous == '\r')
        byte = read_byte(reader);
    if (byte == CTRL_Z && (reader->where.is_typed || skip_blanks_to_end(reader)))
        return EOF;
    return byte == '\r' ? '\n' : byte;
}

/* A terminal can be read again after its end. */
static line_status end_input(line_reader *reader)
{
    if (reader->last_byte == CTRL_Z)
        note("%s", ""); /* ends the line on which it was echoed */
    reader->last_byte = 0;
    clearerr(reader->file);
    return LINES_ENDED;
}

static line_status check_stream(const line_reader *reader)
{
    if (ferror(reader->file)) {
        complain("cannot read %s: %s", reader->where.file, strerror(errno));
        return LINES_FAILED;
    }
    if (reader->allowance < 0) {
        complain_at(reader->where, "the input seems endless");
        return LINES_FAILED;
    }
    return LINE_READ;
}

static line_status check_typed_text(const line_reader *reader, bool is_utf8)
{
    if (strchr(reader->text, ESCAPE))
        complain_at(reader->where, "arrow keys and escape codes do not work here");
    else if (!is_utf8 || text_has_control_code(reader->text))
        complain_at(reader->where, "that is not printable UTF-8 text");
    else
        return LINE_READ;
    return LINE_REFUSED;
}

/* A file in another encoding has no line that can be trusted. */
static line_status check_saved_text(const line_reader *reader, bool is_utf8)
{
    static const char advice[] = "save the file as UTF-8, or in Excel as \"CSV UTF-8\"";

    if (!is_utf8) {
        complain_at(reader->where, "this is not UTF-8; %s", advice);
        return LINES_FAILED;
    }
    if (text_has_control_code(reader->text)) {
        complain_at(reader->where, "this is not text, but holds a control code; remove it, or %s",
                    advice);
        /* Reading on from a Ctrl-Z has run this line into the next, so that one is lost too. */
        return strchr(reader->text, CTRL_Z) ? LINES_FAILED : LINE_REFUSED;
    }
    return LINE_READ;
}

static line_status check_text(const line_reader *reader, size_t length)
{
    if (length > LINE_MAX_BYTES) {
        complain_at(reader->where, "the line is too long: over %d bytes", LINE_MAX_BYTES);
        return LINE_REFUSED;
    }
    const bool has_nul = strlen(reader->text) < length; /* as UTF-16 has */
    const bool is_utf8 = !has_nul && text_is_utf8(reader->text);
    if (reader->where.is_typed)
        return check_typed_text(reader, is_utf8);
    return check_saved_text(reader, is_utf8);
}

line_status lines_read_untrimmed(line_reader *reader)
{
    size_t length = 0;
    int byte = read_in_line(reader);
    while (byte != '\n' && byte != EOF) {
        if (length < LINE_MAX_BYTES)
            reader->text[length] = (char)byte;
        length++;
        byte = read_in_line(reader);
    }
    reader->text[length < LINE_MAX_BYTES ? length : LINE_MAX_BYTES] = '\0';
    reader->where.line++;

    line_status status = check_stream(reader);
    if (status == LINE_READ && byte == EOF && length == 0)
        return end_input(reader);
    if (status == LINE_READ)
        status = check_text(reader, length);
    if (status != LINE_READ)
        reader->text[0] = '\0';
    return status;
}

line_status lines_read(line_reader *reader)
{
    const line_status status = lines_read_untrimmed(reader);
    text_trim(reader->text);
    return status;
}
