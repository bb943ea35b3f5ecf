#include "mancala/save_file.h"

#include "common/saves.h"

/* Room for the longest game, even as UTF-16 with CRLF. */
#define MAX_SAVE_BYTES ((uint64_t)MANCALA_MAX_MOVES * 13)

static size_t write_board(const void *game, char *buffer, size_t size)
{
    return mancala_save(game, buffer, size);
}

void save_file_write(const char *typed_path, const mancala_game *game)
{
    saves_command(typed_path, NULL, write_board, game);
}

static boardgames_status load_board(void *out, const char *text, size_t length)
{
    return mancala_load(out, text, length);
}

mancala_game *save_file_read(const char *path)
{
    mancala_game *game = NULL;
    saves_load(path, MAX_SAVE_BYTES, load_board, &game);
    return game;
}
