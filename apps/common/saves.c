#include "common/saves.h"

#include "common/app.h"
#include "common/output.h"
#include "common/prompt.h"
#include "common/text/buffer.h"
#include "common/text/path.h"

#include <stdlib.h>

static bool last_failed;

static bool write_save(const char *path, const char *input, save_writer writer, const void *game)
{
    const size_t size = writer(game, NULL, 0) + 1;
    char *text = malloc(size);
    if (!text)
        return app_check(BOARDGAMES_ERR_MEMORY, "save");
    writer(game, text, size);

    const bool saved = output_save(path, input, text);
    free(text);
    return saved;
}

void saves_command(const char *typed_path, const char *input, save_writer writer, const void *game)
{
    const char *path = path_from_typed(typed_path);
    if (path && !prompt_may_replace(path)) {
        puts("Not saved.");
        return;
    }
    last_failed = !path || !write_save(path, input, writer, game);
    if (!last_failed)
        printf("Saved to %s.\n", path);
}

bool saves_last_attempt_failed(void)
{
    return last_failed;
}

/* Goes by lines, so that a save opens in whichever encoding an editor left it. */
static bool read_save(line_reader *reader, uint64_t max_bytes, text_buffer *text)
{
    line_status status = LINE_OK;
    while ((status = line_read(reader)) == LINE_OK) {
        if (reader->bytes_read > max_bytes)
            return line_report(reader, LINE_ENDLESS);
        if (reader->text[0] && !(text_append(text, reader->text) && text_append(text, "\n")))
            return false;
    }
    return status == LINE_END || line_report(reader, status);
}

bool saves_load(const char *path, uint64_t max_bytes, save_loader loader, void *out)
{
    line_reader reader;
    if (!line_open(&reader, path))
        return false;

    text_buffer text = {0};
    bool loaded = read_save(&reader, max_bytes, &text);
    if (loaded) {
        const boardgames_status status = loader(out, text_string(&text), text.length);
        if (status != BOARDGAMES_OK)
            loaded = app_error("cannot load %s: %s", path, boardgames_status_message(status));
    }
    free(text.bytes);
    fclose(reader.file);
    return loaded;
}
