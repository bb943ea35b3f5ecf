/* Reads what all saves share: a header line, lines of words and numbers, and an end marker. */
#ifndef BOARDGAMES_CORE_SAVE_TEXT_H
#define BOARDGAMES_CORE_SAVE_TEXT_H

#include <boardgames/core.h>

#include "core/writer.h"

/* The first failure sticks, and later reads give 0 or "", so a loader need not check every step. */
typedef struct boardgames_reader {
    const char *next;
    const char *end;
    boardgames_status status;
} boardgames_reader;

boardgames_reader boardgames_reader_start(const char *text, size_t length);
/* Whether a header of that kind comes next. It reads nothing. */
bool boardgames_next_is_kind(const boardgames_reader *reader, const char *kind);
/* Reads the line "boardgames KIND VERSION", and gives the version. */
uint64_t boardgames_read_header(boardgames_reader *reader, const char *kind,
                                uint64_t latest_version);
void boardgames_read_word(boardgames_reader *reader, const char *word);
/* Reads the word if it is next, and says whether it was. */
bool boardgames_read_optional_word(boardgames_reader *reader, const char *word);
uint64_t boardgames_read_number(boardgames_reader *reader);
/* A number above the maximum means a damaged save. */
int boardgames_read_int(boardgames_reader *reader, int maximum);
/* Copies the rest of the line, without the blanks and the `quote` ("" for none) at each end. */
void boardgames_read_rest(boardgames_reader *reader, const char *quote, char *buffer, size_t size);
void boardgames_read_newline(boardgames_reader *reader);
/* Reads the line "KEY NUMBER". */
uint64_t boardgames_read_field(boardgames_reader *reader, const char *key);
/* The same, for a count that the library limits. */
int boardgames_read_count(boardgames_reader *reader, const char *key, int limit);
/* Reads the end marker of a save that has more after it. */
void boardgames_read_inner_end(boardgames_reader *reader);
/* Reads the last end marker, and returns the verdict on the whole save. */
boardgames_status boardgames_read_end(boardgames_reader *reader);

/* Marks the save as damaged unless the condition holds. */
void boardgames_read_require(boardgames_reader *reader, bool condition);
/* Takes in the status of a call made with what was read: if it was refused, the save is damaged. */
void boardgames_read_check(boardgames_reader *reader, boardgames_status status);

#endif
