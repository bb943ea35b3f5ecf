#include "console/saves.h"

#include "console/output.h"
#include "console/parse.h"
#include "console/prompt.h"
#include "console/text.h"
#include "console/typed_path.h"

#include <stdlib.h>
#include <string.h>

/* A file on a disk has an end, so only a pipe or a device needs a limit. */
static int64_t allowance_for_save(FILE *file)
{
    enum { MOST_BYTES_FROM_PIPE = 512 * MEBIBYTE };
    return system_identify_stream(file).kind == IS_FILE ? INT64_MAX : MOST_BYTES_FROM_PIPE;
}

bool is_start_of_save(const char *line)
{
    char kind[16];
    int length = 0;
    return sscanf(line, "boardgames %15[a-z] %*[0-9]%n", kind, &length) == 1 && !line[length] &&
           is_one_of(kind, (const char *[]){"lcr", "mancala", "match", "rng", NULL});
}

/* A save begins "boardgames KIND". The library judges the rest. */
static void check_first_line(const char *path, const char *line, const char *const *kinds)
{
    char kind[16];
    if (sscanf(line, "boardgames %15[a-z]", kind) != 1)
        fail(EXIT_FAILURE, "cannot load %s: it is not a saved game", path);
    if (!is_one_of(kind, kinds))
        fail(EXIT_FAILURE, "cannot load %s: it is a save of another kind, '%s'", path, kind);
}

buffer save_read(const char *path, const char *const *kinds)
{
    line_reader reader;
    lines_open(&reader, path);
    line_status status = lines_read(&reader);
    while (status == LINE_READ && !reader.text[0])
        status = lines_read(&reader);
    if (status == LINES_ENDED)
        fail(EXIT_FAILURE, "cannot load %s: the file is empty", path);
    if (status == LINE_READ)
        check_first_line(path, reader.text, kinds);

    reader.allowance = allowance_for_save(reader.file);
    buffer text = {0};
    for (; status == LINE_READ; status = lines_read(&reader)) {
        if (reader.text[0]) {
            buffer_add(&text, reader.text);
            buffer_add(&text, "\n");
        }
    }
    lines_close(&reader);
    if (status != LINES_ENDED) {
        free(text.bytes);
        exit(EXIT_FAILURE);
    }
    return text;
}

void save_must_load(const char *path, buffer text, boardgames_status status)
{
    static const char ending[] = "\nend\n"; /* which is shorter than the first line */

    const bool has_end = strcmp(text.bytes + text.length - strlen(ending), ending) == 0;
    free(text.bytes);
    if (status == BOARDGAMES_ERR_FORMAT && !has_end)
        fail(EXIT_FAILURE, "cannot load %s: its last line is not 'end', so it may be cut off",
             path);
    if (status != BOARDGAMES_OK)
        fail(EXIT_FAILURE, "cannot load %s: %s", path, boardgames_status_message(status));
}

static bool can_save(const saver *saves, const char *path, const char *text)
{
    if (!text) {
        complain_of_status(BOARDGAMES_ERR_MEMORY, "save");
        return false;
    }
    return output_may_overwrite(path, saves->spared[0]) &&
           output_may_overwrite(path, saves->spared[1]);
}

static bool write_text(const char *path, const char *text)
{
    output out;
    if (!output_open(&out, path))
        return false;
    fputs(text, out.file);
    if (!output_close(&out))
        return false;
    char shown[TYPED_PATH_BYTES];
    text_escape(shown, sizeof shown, path);
    printf("Saved to %s.\n", shown);
    return true;
}

void save_write(saver *saves, const char *typed_path, const char *text)
{
    char path[TYPED_PATH_BYTES];
    if (!typed_path_read(path, typed_path) || !can_save(saves, path, text))
        saves->last_one_failed = true;
    else if (!prompt_may_replace(saves->input, path))
        puts("Not saved."); /* which is no failure */
    else
        saves->last_one_failed = !write_text(path, text);
}
