#include "core/save_text.h"

#include <string.h>

void boardgames_read_check(boardgames_reader *reader, boardgames_status status)
{
    if (status == BOARDGAMES_OK || reader->status != BOARDGAMES_OK)
        return;
    const bool refused = status == BOARDGAMES_ERR_ARGUMENT || status == BOARDGAMES_ERR_STATE;
    reader->status = refused ? BOARDGAMES_ERR_FORMAT : status;
    reader->next = reader->end;
}

void boardgames_read_require(boardgames_reader *reader, bool condition)
{
    if (!condition)
        boardgames_read_check(reader, BOARDGAMES_ERR_FORMAT);
}

static bool next_is_one_of(const boardgames_reader *reader, const char *characters)
{
    return reader->next < reader->end && *reader->next && strchr(characters, *reader->next);
}

static bool skip_text(boardgames_reader *reader, const char *text)
{
    const size_t length = strlen(text);
    if ((size_t)(reader->end - reader->next) < length || memcmp(reader->next, text, length) != 0)
        return false;
    reader->next += length;
    return true;
}

static void skip_any_of(boardgames_reader *reader, const char *characters)
{
    while (next_is_one_of(reader, characters))
        reader->next++;
}

boardgames_reader boardgames_reader_start(const char *text, size_t length)
{
    return (boardgames_reader){.next = text, .end = text + length};
}

static void read_kind(boardgames_reader *reader, const char *kind)
{
    skip_text(reader, "\xEF\xBB\xBF");
    skip_any_of(reader, " \t\r\n");
    boardgames_read_word(reader, "boardgames");
    boardgames_read_word(reader, kind);
}

bool boardgames_next_is_kind(const boardgames_reader *reader, const char *kind)
{
    boardgames_reader ahead = *reader;
    read_kind(&ahead, kind);
    return ahead.status == BOARDGAMES_OK;
}

uint64_t boardgames_read_header(boardgames_reader *reader, const char *kind,
                                uint64_t latest_version)
{
    read_kind(reader, kind);
    const uint64_t version = boardgames_read_number(reader);
    if (version > latest_version)
        boardgames_read_check(reader, BOARDGAMES_ERR_VERSION);
    boardgames_read_require(reader, version > 0);
    boardgames_read_newline(reader);
    return version;
}

bool boardgames_read_optional_word(boardgames_reader *reader, const char *word)
{
    skip_any_of(reader, " \t");
    if (!skip_text(reader, word))
        return false;
    boardgames_read_require(reader,
                            reader->next == reader->end || next_is_one_of(reader, " \t\r\n"));
    return true;
}

void boardgames_read_word(boardgames_reader *reader, const char *word)
{
    boardgames_read_require(reader, boardgames_read_optional_word(reader, word));
}

uint64_t boardgames_read_number(boardgames_reader *reader)
{
    static const char digits[] = "0123456789";
    uint64_t number = 0;
    skip_any_of(reader, " \t");
    boardgames_read_require(reader, next_is_one_of(reader, digits));
    while (next_is_one_of(reader, digits)) {
        const uint64_t digit = (uint64_t)(*reader->next++ - '0');
        boardgames_read_require(reader, number <= (UINT64_MAX - digit) / 10);
        number = number * 10 + digit;
    }
    return reader->status == BOARDGAMES_OK ? number : 0;
}

int boardgames_read_int(boardgames_reader *reader, int maximum)
{
    const uint64_t number = boardgames_read_number(reader);
    boardgames_read_require(reader, number <= (uint64_t)maximum);
    return reader->status == BOARDGAMES_OK ? (int)number : 0;
}

void boardgames_read_rest(boardgames_reader *reader, const char *quote, char *buffer, size_t size)
{
    skip_any_of(reader, " \t");
    boardgames_read_require(reader, skip_text(reader, quote));
    const char *start = reader->next;
    size_t length = 0;
    while (reader->next < reader->end && !next_is_one_of(reader, "\r\n")) {
        const bool is_blank = next_is_one_of(reader, " \t");
        reader->next++;
        length = is_blank ? length : (size_t)(reader->next - start);
    }

    const size_t quote_length = strlen(quote);
    const bool is_closed =
        length >= quote_length && memcmp(start + length - quote_length, quote, quote_length) == 0;
    boardgames_read_require(reader, is_closed && !memchr(start, '\0', length));
    if (length >= size + quote_length)
        boardgames_read_check(reader, BOARDGAMES_ERR_LIMIT);
    length = reader->status == BOARDGAMES_OK ? length - quote_length : 0;
    memcpy(buffer, start, length);
    buffer[length] = '\0';
}

void boardgames_read_newline(boardgames_reader *reader)
{
    skip_any_of(reader, " \t");
    boardgames_read_require(reader, next_is_one_of(reader, "\r\n"));
    skip_any_of(reader, " \t\r\n");
}

uint64_t boardgames_read_field(boardgames_reader *reader, const char *key)
{
    boardgames_read_word(reader, key);
    const uint64_t value = boardgames_read_number(reader);
    boardgames_read_newline(reader);
    return reader->status == BOARDGAMES_OK ? value : 0;
}

int boardgames_read_count(boardgames_reader *reader, const char *key, int limit)
{
    const uint64_t count = boardgames_read_field(reader, key);
    if (count <= (uint64_t)limit)
        return (int)count;
    boardgames_read_check(reader, BOARDGAMES_ERR_LIMIT);
    return 0;
}

void boardgames_read_inner_end(boardgames_reader *reader)
{
    boardgames_read_word(reader, "end");
    boardgames_read_newline(reader);
}

boardgames_status boardgames_read_end(boardgames_reader *reader)
{
    boardgames_read_word(reader, "end");
    skip_any_of(reader, " \t\r\n");
    boardgames_read_require(reader, reader->next == reader->end);
    return reader->status;
}
