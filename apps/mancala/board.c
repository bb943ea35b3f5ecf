#include "mancala/board.h"

#include "console/message.h"
#include "console/parse.h"
#include "console/saves.h"
#include "console/text.h"

mancala_game *board_parse(const char *text, const char *source)
{
    int stones[MANCALA_MAX_BUCKETS];
    const int buckets = parse_list(text, stones, MANCALA_MAX_BUCKETS);
    if (buckets == 0)
        fail_usage("%s needs counts like 3,0,4, not '%s'", source, text_excerpt(text).text);

    mancala_game *game = NULL;
    const boardgames_status status = mancala_new_from_board(&game, stones, buckets);
    if (status == BOARDGAMES_ERR_LIMIT)
        fail(EXIT_USAGE, "%s takes at most %d buckets and %d stones", source, MANCALA_MAX_BUCKETS,
             MANCALA_MAX_STONES);
    must_succeed(status, "set up the board");
    return game;
}

mancala_game *board_load(const char *path)
{
    const buffer text = save_read(path, A_MANCALA_SAVE);
    mancala_game *game = NULL;
    save_must_load(path, text, mancala_load(&game, text.bytes, text.length));
    return game;
}

board_text board_list(const mancala_game *game, const char *separator)
{
    board_text list;
    int length = sprintf(list.text, "%d", mancala_stones(game, 0));
    for (int bucket = 1; bucket < mancala_bucket_count(game); bucket++)
        length += sprintf(list.text + length, "%s%d", separator, mancala_stones(game, bucket));
    return list;
}
