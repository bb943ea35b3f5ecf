#include "common/common.h"

/* Room for the largest save of either game. */
#define MAX_SAVE_CHARACTERS ((int64_t)LCR_MAX_PLAYERS * (LCR_MAX_NAME_BYTES + 20))

/* Goes by lines, so that a save opens in whichever encoding an editor left it. */
void load_save(const char *path, mancala_game **game, lcr_match **match)
{
    if (!path)
        return;
    line_reader *reader = line_open(path);
    text_buffer text = {0};
    text_append(&text, "");
    for (line_status read; (read = line_read(reader)) != LINE_END;) {
        if (read == LINE_BAD)
            exit(EXIT_FAILURE);
        if (reader->text[0] && text.length == 0) {
            if (strncmp(reader->text, "boardgames", strlen("boardgames")) != 0)
                app_fail(EXIT_FAILURE, "cannot load %s: it is not a saved game", path);
            reader->allowance = MAX_SAVE_CHARACTERS;
        }
        text_append(&text, reader->text);
        text_append(&text, reader->text[0] ? "\n" : "");
    }

    fclose(reader->file); /* or Windows would not let `save` replace it */
    const boardgames_status status = game ? mancala_load(game, text.bytes, text.length)
                                          : lcr_match_load(match, text.bytes, text.length);
    free(text.bytes);
    if (status != BOARDGAMES_OK)
        app_fail(EXIT_FAILURE, "cannot load %s: %s", path, boardgames_status_message(status));
}
