#include "mancala/save_file.h"

#include "common/app.h"
#include "common/lines.h"
#include "common/output.h"

#include <stdlib.h>
#include <string.h>

/* Room for the longest game, even as UTF-16 with CRLF. */
#define MAX_SAVE_BYTES ((uint64_t)MANCALA_MAX_MOVES * 13)

bool save_file_write(const mancala_game *game, const char *path)
{
    const size_t size = mancala_save(game, NULL, 0) + 1;
    char *text = malloc(size);
    if (!text)
        return app_check(BOARDGAMES_ERR_MEMORY, "save");
    mancala_save(game, text, size);

    output out;
    const bool saved =
        output_open(&out, path, stdin) && output_close(&out, output_write(&out, text));
    free(text);
    return saved;
}

typedef struct growing_text {
    char *bytes;
    size_t length;
    size_t capacity;
} growing_text;

static bool append_line(growing_text *text, const char *line)
{
    const size_t length = strlen(line);
    if (!text->bytes || text->length + length >= text->capacity) {
        text->capacity = 2 * (text->length + length + 1);
        char *bytes = realloc(text->bytes, text->capacity);
        if (!bytes)
            return app_check(BOARDGAMES_ERR_MEMORY, "load");
        text->bytes = bytes;
    }
    memcpy(text->bytes + text->length, line, length + 1);
    text->length += length;
    text->bytes[text->length++] = '\n';
    return true;
}

/* Goes by lines, so that a save opens in whichever encoding an editor left it. */
static bool read_text(line_reader *reader, growing_text *text)
{
    line_status status = LINE_OK;
    while ((status = line_read(reader)) == LINE_OK) {
        if (reader->bytes_read > MAX_SAVE_BYTES)
            return line_report(reader, LINE_ENDLESS);
        if (reader->text[0] && !append_line(text, reader->text))
            return false;
    }
    return status == LINE_END || line_report(reader, status);
}

mancala_game *save_file_read(const char *path)
{
    line_reader reader = {.file = fopen(path, "rb"), .name = path};
    if (!reader.file) {
        line_report(&reader, LINE_UNREADABLE);
        return NULL;
    }

    mancala_game *game = NULL;
    growing_text text = {0};
    if (read_text(&reader, &text)) {
        const boardgames_status status =
            mancala_load(&game, text.bytes ? text.bytes : "", text.length);
        if (status != BOARDGAMES_OK)
            app_error("cannot load %s: %s", path, boardgames_status_message(status));
    }
    free(text.bytes);
    fclose(reader.file);
    return game;
}
