/* A save is replayed through mancala_move(), so a load cannot make an impossible game. */
#include "core/save_text.h"
#include "mancala/game.h"

#include <limits.h>

enum { MANCALA_SAVE_VERSION = 1 };

size_t mancala_save(const mancala_game *game, char *buffer, size_t size)
{
    boardgames_writer writer = boardgames_writer_start(buffer, size);
    if (!game)
        return 0;

    boardgames_write_int(&writer, "boardgames mancala ", MANCALA_SAVE_VERSION, "\n");
    boardgames_write_int(&writer, "buckets ", game->buckets, "\nboard");
    for (int i = 0; i < game->buckets; i++)
        boardgames_write_int(&writer, " ", game->first_board[i], "");
    boardgames_write_int(&writer, "\nmoves ", game->move_count, "\n");
    for (int i = 0; i < game->move_count; i++)
        boardgames_write_int(&writer, "", game->moves[i].bucket + 1, "\n");
    boardgames_write_text(&writer, "end\n");
    return writer.length;
}

static mancala_game *read_first_board(boardgames_reader *reader)
{
    int board[MANCALA_MAX_BUCKETS] = {0};
    const int buckets = boardgames_read_count(reader, "buckets", MANCALA_MAX_BUCKETS);
    boardgames_read_word(reader, "board");
    for (int i = 0; i < buckets; i++)
        board[i] = boardgames_read_int(reader, INT_MAX);
    boardgames_read_newline(reader);

    mancala_game *game = NULL;
    boardgames_read_check(reader, mancala_new_from_board(&game, board, buckets));
    return game;
}

boardgames_status mancala_load(mancala_game **out, const char *text, size_t length)
{
    if (out)
        *out = NULL;
    if (!out || !text)
        return BOARDGAMES_ERR_ARGUMENT;

    boardgames_reader reader = boardgames_reader_start(text, length);
    boardgames_read_header(&reader, "mancala", MANCALA_SAVE_VERSION);
    mancala_game *game = read_first_board(&reader);
    const int moves = boardgames_read_count(&reader, "moves", MANCALA_MAX_MOVES);
    for (int i = 0; i < moves && reader.status == BOARDGAMES_OK; i++) {
        const int bucket = boardgames_read_int(&reader, INT_MAX) - 1;
        boardgames_read_newline(&reader);
        boardgames_read_check(&reader, mancala_move(game, bucket));
    }

    const boardgames_status status = boardgames_read_end(&reader);
    if (status == BOARDGAMES_OK)
        *out = game;
    else
        mancala_free(game);
    return status;
}
