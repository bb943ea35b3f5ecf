#include "lcr/save_file.h"

#include "common/args.h"
#include "common/saves.h"

#include <string.h>

/* Room for the largest game, even as UTF-16 with CRLF. */
#define MAX_SAVE_BYTES ((uint64_t)LCR_MAX_PLAYERS * 2 * (LCR_MAX_NAME_BYTES + 20))

typedef struct to_write {
    const lcr_game *game;
    const boardgames_rng *rng;
} to_write;

typedef struct to_load {
    lcr_game **game;
    boardgames_rng **rng;
} to_load;

static size_t write_both(const void *context, char *buffer, size_t size)
{
    const to_write *at = context;
    const size_t length = boardgames_rng_save(at->rng, buffer, size);
    const size_t used = length < size ? length : size;
    return length + lcr_game_save(at->game, buffer ? buffer + used : NULL, size - used);
}

void save_file_write(const char *typed_path, const lcr_game *game, const boardgames_rng *rng)
{
    saves_command(typed_path, args_text("names"), write_both, &(to_write){game, rng});
}

static boardgames_status load_both(void *out, const char *text, size_t length)
{
    static const char last_line[] = "\nend\n";

    const to_load *at = out;
    const char *first_end = strstr(text, last_line);
    const size_t rng_length = first_end ? (size_t)(first_end - text) + strlen(last_line) : length;
    if (rng_length == length)
        return lcr_game_load(at->game, text, length);
    const boardgames_status status = boardgames_rng_load(at->rng, text, rng_length);
    return status == BOARDGAMES_OK ? lcr_game_load(at->game, text + rng_length, length - rng_length)
                                   : status;
}

bool save_file_read(const char *path, lcr_game **game, boardgames_rng **rng)
{
    boardgames_rng *unwanted = NULL;
    const bool loaded =
        saves_load(path, MAX_SAVE_BYTES, load_both, &(to_load){game, rng ? rng : &unwanted});
    boardgames_rng_free(unwanted);
    return loaded;
}
