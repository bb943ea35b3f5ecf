#include "common/text/lines.h"

#include "common/app.h"
#include "common/system/system.h"

#include <errno.h>
#include <string.h>

enum { ESCAPE = 0x1B, MAX_SKIPPED = 1 << 24 };

bool line_open(line_reader *reader, const char *path)
{
    *reader = (line_reader){.file = fopen(path, "rb"), .name = path};
    return reader->file || line_report(reader, LINE_UNREADABLE);
}

static int next_byte(line_reader *reader)
{
    const uint64_t index = reader->bytes_read++;
    return index < reader->first_byte_count ? reader->first_bytes[index]
                                            : system_getc(reader->file);
}

/* UTF-16 starts with its mark or, most likely, with a character that has one zero byte. */
static text_encoding detect_encoding(line_reader *reader)
{
    const int first = reader->first_bytes[reader->first_byte_count++] = system_getc(reader->file);
    if (first == EOF || first == '\n' || first == '\r' || first == CTRL_Z)
        return ENCODING_UNMARKED; /* a prompt must not wait for more */
    const int second = reader->first_bytes[reader->first_byte_count++] = system_getc(reader->file);
    if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0))
        return ENCODING_UTF16_LE;
    if ((first == 0xFE && second == 0xFF) || (first == 0 && second > 0))
        return ENCODING_UTF16_BE;
    return ENCODING_UNMARKED;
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

/* Gives '\n' for every kind of line end, and EOF for a Ctrl-Z that is typed or that ends a file. */
static int next_in_line(line_reader *reader)
{
    int unit = reader->after_ctrl_z ? CTRL_Z : next_unit(reader);
    if (unit == '\n' && reader->after_cr)
        unit = next_unit(reader);
    reader->after_cr = unit == '\r';
    if (unit != CTRL_Z)
        return unit == '\r' ? '\n' : unit;
    reader->after_ctrl_z = system_is_terminal(reader->file);
    if (reader->after_ctrl_z)
        return EOF;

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

static line_status refuse_character(line_reader *reader, uint32_t code)
{
    if (code == ESCAPE)
        reader->fault = "arrow keys and other escape codes do not work here";
    else if (reader->encoding == ENCODING_UNMARKED && !system_is_terminal(reader->file))
        reader->fault = "this is not text, or it is UTF-16 without a byte-order mark";
    else
        reader->fault = "this is not text";
    return LINE_BAD;
}

/* Stops at the first fault, without waiting for a line end that may never come. */
static line_status read_raw(line_reader *reader, char raw[LINE_MAX_BYTES + UTF8_MAX_BYTES])
{
    size_t length = 0;
    int unit = 0;
    reader->inside_bad_line = true; /* until its end is reached */
    while ((unit = next_in_line(reader)) != '\n' && unit != EOF) {
        if (length >= LINE_MAX_BYTES) {
            reader->fault = "the line is too long";
            return LINE_BAD;
        }
        if (unit >= 0x80 && unit != UNICODE_INVALID && !is_utf16(reader))
            raw[length++] = (char)unit; /* to be decoded with the rest */
        else if (unicode_is_text((uint32_t)unit))
            length += unicode_to_utf8(raw + length, (uint32_t)unit);
        else
            return refuse_character(reader, (uint32_t)unit);
    }
    reader->inside_bad_line = false;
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
            return refuse_character(reader, code);
        length += unicode_to_utf8(reader->text + length, code);
    }
    reader->text[length] = '\0';
    unicode_trim(reader->text);
    return LINE_OK;
}

line_status line_read(line_reader *reader)
{
    if (reader->encoding == ENCODING_UNKNOWN)
        reader->encoding = detect_encoding(reader);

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

void line_resume(line_reader *reader)
{
    if (reader->after_ctrl_z)
        app_note("%s", ""); /* ends the line on which it was echoed */
    reader->after_ctrl_z = false;
    clearerr(reader->file);
}

bool line_report(const line_reader *reader, line_status status)
{
    if (status == LINE_END)
        return app_error("%s ended early", reader->name);
    if (status == LINE_UNREADABLE)
        return app_error("cannot read %s: %s", reader->name, strerror(errno));
    return app_error("%s, line %ld: %s", reader->name, reader->number,
                     status == LINE_BAD ? reader->fault : "the input seems endless");
}
