#include "common/lines.h"

#include "common/app.h"

#include <errno.h>
#include <string.h>

enum { CTRL_Z = 0x1A, MAX_SKIPPED = 1 << 24 };

static int next_byte(line_reader *reader)
{
    const int byte = reader->held_byte ? reader->held_byte : getc(reader->file);
    reader->held_byte = 0;
    reader->bytes_read++;
    return byte;
}

/* Looks past the first byte only if it could start a mark, so that a prompt never waits. */
static void detect_encoding(line_reader *reader)
{
    const int first = getc(reader->file);
    reader->encoding = ENCODING_UNMARKED;
    if (first != 0xFF && first != 0xFE) {
        ungetc(first, reader->file);
        return;
    }
    const int second = getc(reader->file);
    if (first + second == 0xFF + 0xFE) {
        reader->encoding = first == 0xFF ? ENCODING_UTF16_LE : ENCODING_UTF16_BE;
        return;
    }
    ungetc(second, reader->file);
    reader->held_byte = first;
}

static bool is_utf16(const line_reader *reader)
{
    return reader->encoding == ENCODING_UTF16_LE || reader->encoding == ENCODING_UTF16_BE;
}

static int next_utf16_unit(line_reader *reader)
{
    const int first = next_byte(reader);
    const int second = first == EOF ? EOF : next_byte(reader);
    if (second == EOF)
        return first == EOF || first == CTRL_Z ? first : UNICODE_INVALID;
    return reader->encoding == ENCODING_UTF16_LE ? second << 8 | first : first << 8 | second;
}

/* A whole character of UTF-16, a byte of anything else, or EOF. */
static int next_unit(line_reader *reader)
{
    if (!is_utf16(reader))
        return next_byte(reader);
    const int high = next_utf16_unit(reader);
    if (high < 0xD800 || high > 0xDBFF)
        return high;
    const int low = next_utf16_unit(reader);
    if (low < 0xDC00 || low > 0xDFFF)
        return UNICODE_INVALID;
    return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}

/* Gives '\n' for every kind of line end, and EOF for a Ctrl-Z that only blanks follow. */
static int next_in_line(line_reader *reader)
{
    int unit = next_unit(reader);
    if (unit == '\n' && reader->after_cr)
        unit = next_unit(reader);
    reader->after_cr = unit == '\r';
    if (unit != CTRL_Z)
        return unit == '\r' ? '\n' : unit;

    for (int skipped = 0; skipped < LINE_MAX_BYTES; skipped++) {
        unit = next_unit(reader);
        if (unit != CTRL_Z && unit != '\r' && unit != '\n' && unit != ' ' && unit != '\t')
            break;
    }
    return unit == EOF ? EOF : UNICODE_INVALID;
}

static bool skip_rest_of_line(line_reader *reader)
{
    for (int skipped = 0; reader->inside_bad_line && skipped < MAX_SKIPPED; skipped++) {
        const int unit = next_in_line(reader);
        reader->inside_bad_line = unit != '\n' && unit != EOF;
    }
    return !reader->inside_bad_line;
}

/* Stops at the first fault, without waiting for a line end that may never come. */
static line_status read_raw(line_reader *reader, char raw[LINE_MAX_BYTES + UTF8_MAX_BYTES])
{
    size_t length = 0;
    int unit = 0;
    while ((unit = next_in_line(reader)) != '\n' && unit != EOF) {
        const bool is_whole = unit < 0x80 || unit == UNICODE_INVALID || is_utf16(reader);
        reader->inside_bad_line =
            length >= LINE_MAX_BYTES || (is_whole && !unicode_is_text((uint32_t)unit));
        if (reader->inside_bad_line)
            return length >= LINE_MAX_BYTES ? LINE_TOO_LONG : LINE_NOT_TEXT;
        if (is_whole)
            length += unicode_to_utf8(raw + length, (uint32_t)unit);
        else
            raw[length++] = (char)unit;
    }
    raw[length] = '\0';
    if (ferror(reader->file))
        return LINE_UNREADABLE;
    return unit == EOF && length == 0 ? LINE_END : LINE_OK;
}

static bool is_utf8(const char *raw)
{
    while (*raw)
        if (unicode_from_utf8(&raw) == UNICODE_INVALID)
            return false;
    return true;
}

static line_status decode_and_trim(line_reader *reader, const char *raw)
{
    if (reader->number == 1 && strncmp(raw, "\xEF\xBB\xBF", 3) == 0 && !is_utf16(reader))
        reader->encoding = ENCODING_UTF8;
    const bool is_1252 = reader->encoding == ENCODING_UNMARKED && !is_utf8(raw);
    if (is_1252 && reader->first_1252_line == 0)
        reader->first_1252_line = reader->number;

    size_t length = 0;
    while (*raw) {
        const uint32_t code =
            is_1252 ? unicode_from_windows_1252((unsigned char)*raw++) : unicode_from_utf8(&raw);
        if (!unicode_is_text(code))
            return LINE_NOT_TEXT;
        length += unicode_to_utf8(reader->text + length, code);
    }
    reader->text[length] = '\0';
    unicode_trim(reader->text);
    return LINE_OK;
}

line_status line_read(line_reader *reader)
{
    if (reader->encoding == ENCODING_UNKNOWN)
        detect_encoding(reader);

    char raw[LINE_MAX_BYTES + UTF8_MAX_BYTES];
    line_status status = LINE_ENDLESS;
    if (skip_rest_of_line(reader)) {
        reader->number++;
        status = read_raw(reader, raw);
    }
    if (status == LINE_OK)
        status = decode_and_trim(reader, raw);
    if (status != LINE_OK)
        reader->text[0] = '\0';
    return status;
}

bool line_report(const line_reader *reader, line_status status)
{
    if (status == LINE_END)
        return app_error("%s ended early", reader->name);
    if (status == LINE_UNREADABLE)
        return app_error("cannot read %s: %s", reader->name, strerror(errno));
    const char *fault = status == LINE_NOT_TEXT   ? "this is not text"
                        : status == LINE_TOO_LONG ? "the line is too long"
                                                  : "the input seems endless";
    return app_error("%s, line %ld: %s", reader->name, reader->number, fault);
}
