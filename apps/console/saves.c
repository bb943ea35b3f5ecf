#include "console/saves.h"

#include "console/lines.h"

#include <stdlib.h>
#include <string.h>

/* A file on a disk has an end, so only a pipe or a device needs a limit. */
static int64_t allowance_for_save(FILE *file)
{
    enum { MOST_BYTES_FROM_PIPE = 512 * MEBIBYTE };
    return system_identify_stream(file).kind == IS_FILE ? INT64_MAX : MOST_BYTES_FROM_PIPE;
}

buffer save_read(const char *path, content kind)
{
    line_reader reader;
    lines_open(&reader, path);
    line_status status = lines_read(&reader);
    while (status == LINE_READ && !reader.text[0])
        status = lines_read(&reader);
    if (status == LINES_ENDED)
        fail(EXIT_FAILURE, "cannot load %s: the file is empty", path);
    const content found = content_of(reader.text);
    if (status == LINE_READ && found != kind)
        fail(EXIT_FAILURE, "cannot load %s: it is %s", path,
             found == OTHER_CONTENT ? "not a saved game" : content_name(found));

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
