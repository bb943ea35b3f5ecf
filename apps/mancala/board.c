#include "mancala/board.h"

#include "common/app.h"
#include "common/args.h"
#include "common/text/parse.h"

boardgames_status board_parse(mancala_game **game, const char *text)
{
    int stones[MANCALA_MAX_BUCKETS];
    const int buckets = parse_list(text, stones, MANCALA_MAX_BUCKETS);
    return buckets > MANCALA_MAX_BUCKETS ? BOARDGAMES_ERR_LIMIT
                                         : mancala_new_from_board(game, stones, buckets);
}

mancala_game *board_from_argument(const char *label, const char *text)
{
    mancala_game *game = NULL;
    const boardgames_status status = board_parse(&game, text);
    if (status == BOARDGAMES_ERR_ARGUMENT)
        app_usage_error("%s needs counts like 3,0,4, not '%s'", label, app_excerpt(text));
    if (status == BOARDGAMES_ERR_LIMIT)
        app_limit_error("%s takes at most %d buckets and %d stones", label, MANCALA_MAX_BUCKETS,
                        MANCALA_MAX_STONES);
    app_check(status, "set up the board");
    return game;
}

mancala_game *board_deal(int buckets, int stones, uint64_t seed)
{
    mancala_game *game = NULL;
    boardgames_rng *rng = NULL;
    if (app_check(boardgames_rng_new(&rng, seed), "deal") &&
        app_check(mancala_new(&game, buckets, stones, rng), "deal"))
        args_note_seed(seed);
    boardgames_rng_free(rng);
    return game;
}

void board_rewind(mancala_game *game, int moves)
{
    while (mancala_move_count(game) > moves)
        mancala_undo(game);
}
