#include "lcr/save_file.h"

#include "common/saves.h"

#include <string.h>

/* Room for the largest game, even as UTF-16 with CRLF. */
#define MAX_SAVE_BYTES ((uint64_t)LCR_MAX_PLAYERS * 2 * (LCR_MAX_NAME_BYTES + 20))

static size_t write_table(const void *context, char *buffer, size_t size)
{
    const table *at = context;
    const size_t length = boardgames_rng_save(at->rng, buffer, size);
    const size_t used = length < size ? length : size;
    return length + lcr_game_save(at->game, buffer ? buffer + used : NULL, size - used);
}

void save_file_write(const char *typed_path, const table *at, bool *failed)
{
    saves_command(typed_path, write_table, at, failed);
}

static boardgames_status load_table(void *out, const char *text, size_t length)
{
    static const char last_line[] = "\nend\n";

    table *at = out;
    const char *first_end = strstr(text, last_line);
    size_t skipped = first_end ? (size_t)(first_end - text) + strlen(last_line) : length;
    boardgames_status status = BOARDGAMES_OK;
    if (skipped < length)
        status = boardgames_rng_load(&at->rng, text, skipped);
    else
        skipped = 0;
    return status == BOARDGAMES_OK ? lcr_game_load(&at->game, text + skipped, length - skipped)
                                   : status;
}

bool save_file_read(const char *path, table *at)
{
    return saves_load(path, MAX_SAVE_BYTES, load_table, at);
}
