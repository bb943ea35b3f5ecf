#include "mancala/game.h"

#include "core/allocator.h"
#include "mancala/sow.h"

#include <string.h>

_Static_assert(MANCALA_MAX_BUCKETS >= 1 && MANCALA_MAX_BUCKETS <= 1000, "it may only be lowered");

enum { FIRST_MOVE_CAPACITY = 32 };

static boardgames_status check_size(int buckets, int64_t stones)
{
    if (buckets < 1 || stones < 0)
        return BOARDGAMES_ERR_ARGUMENT;
    if (buckets > MANCALA_MAX_BUCKETS || stones > MANCALA_MAX_STONES)
        return BOARDGAMES_ERR_LIMIT;
    return BOARDGAMES_OK;
}

static boardgames_status reserve_moves(mancala_game *game, int count)
{
    if (count <= game->move_capacity)
        return BOARDGAMES_OK;
    int capacity = FIRST_MOVE_CAPACITY;
    while (capacity < count)
        capacity *= 2;
    mancala_played_move *moves = boardgames_realloc(game->moves, (size_t)capacity * sizeof *moves);
    if (!moves)
        return BOARDGAMES_ERR_MEMORY;
    game->moves = moves;
    game->move_capacity = capacity;
    return BOARDGAMES_OK;
}

boardgames_status mancala_new(mancala_game **out, int buckets, int stones, boardgames_rng *rng)
{
    if (out)
        *out = NULL;
    if (!out || !rng)
        return BOARDGAMES_ERR_ARGUMENT;

    int board[MANCALA_MAX_BUCKETS] = {0};
    boardgames_status status = check_size(buckets, stones);
    for (int i = 0; status == BOARDGAMES_OK && i < stones; i++) {
        uint32_t bucket = 0;
        status = boardgames_rng_draw(rng, (uint32_t)buckets, &bucket);
        board[bucket]++;
    }
    return status == BOARDGAMES_OK ? mancala_new_from_board(out, board, buckets) : status;
}

boardgames_status mancala_new_from_board(mancala_game **out, const int *stones, int buckets)
{
    if (out)
        *out = NULL;
    if (!out || !stones)
        return BOARDGAMES_ERR_ARGUMENT;

    int64_t total = 0;
    boardgames_status status = check_size(buckets, total);
    for (int i = 0; status == BOARDGAMES_OK && i < buckets; i++) {
        total += stones[i];
        status = stones[i] < 0 ? BOARDGAMES_ERR_ARGUMENT : check_size(buckets, total);
    }
    if (status != BOARDGAMES_OK)
        return status;

    const size_t board_size = (size_t)buckets * sizeof *stones;
    mancala_game *game = boardgames_calloc(1, sizeof *game + 2 * board_size);
    if (!game)
        return BOARDGAMES_ERR_MEMORY;
    game->buckets = buckets;
    game->total = (int)total;
    game->first_board = game->stones + buckets;
    memcpy(game->stones, stones, board_size);
    memcpy(game->first_board, stones, board_size);
    *out = game;
    return BOARDGAMES_OK;
}

boardgames_status mancala_clone(mancala_game **out, const mancala_game *game)
{
    if (out)
        *out = NULL;
    if (!out || !game)
        return BOARDGAMES_ERR_ARGUMENT;

    const int recorded = game->move_count + game->redo_count;
    mancala_game *copy = NULL;
    boardgames_status status = mancala_new_from_board(&copy, game->first_board, game->buckets);
    if (status == BOARDGAMES_OK)
        status = reserve_moves(copy, recorded);
    if (status != BOARDGAMES_OK) {
        mancala_free(copy);
        return status;
    }
    memcpy(copy->stones, game->stones, (size_t)game->buckets * sizeof *game->stones);
    for (int i = 0; i < recorded; i++)
        copy->moves[i] = game->moves[i];
    copy->move_count = game->move_count;
    copy->redo_count = game->redo_count;
    copy->goal = game->goal;
    *out = copy;
    return BOARDGAMES_OK;
}

void mancala_free(mancala_game *game)
{
    if (game)
        boardgames_free(game->moves);
    boardgames_free(game);
}

static bool has_bucket(const mancala_game *game, int bucket)
{
    return game && bucket >= 0 && bucket < game->buckets;
}

static const mancala_played_move *last_move(const mancala_game *game)
{
    return game && game->move_count > 0 ? &game->moves[game->move_count - 1] : NULL;
}

boardgames_status mancala_move(mancala_game *game, int bucket)
{
    if (!has_bucket(game, bucket))
        return BOARDGAMES_ERR_ARGUMENT;
    if (mancala_is_over(game))
        return BOARDGAMES_ERR_STATE;
    if (game->move_count == MANCALA_MAX_MOVES)
        return BOARDGAMES_ERR_LIMIT;
    const boardgames_status status = reserve_moves(game, game->move_count + 1);
    if (status != BOARDGAMES_OK)
        return status;

    /* The new move takes the place of all that were taken back. */
    game->moves[game->move_count] = (mancala_played_move){bucket, game->stones[bucket]};
    game->redo_count = 1;
    return mancala_redo(game);
}

boardgames_status mancala_undo(mancala_game *game)
{
    if (!game)
        return BOARDGAMES_ERR_ARGUMENT;
    const mancala_played_move *move = last_move(game);
    if (!move)
        return BOARDGAMES_ERR_STATE;

    game->goal -= mancala_unsow(game->stones, game->buckets, move->bucket, move->lifted);
    game->move_count--;
    game->redo_count++;
    return BOARDGAMES_OK;
}

boardgames_status mancala_redo(mancala_game *game)
{
    if (!game)
        return BOARDGAMES_ERR_ARGUMENT;
    if (game->redo_count == 0)
        return BOARDGAMES_ERR_STATE;

    game->goal += mancala_sow(game->stones, game->buckets, game->moves[game->move_count++].bucket);
    game->redo_count--;
    return BOARDGAMES_OK;
}

bool mancala_is_over(const mancala_game *game)
{
    return !game || game->goal == game->total;
}

int mancala_bucket_count(const mancala_game *game)
{
    return game ? game->buckets : -1;
}

int mancala_stones(const mancala_game *game, int bucket)
{
    return has_bucket(game, bucket) ? game->stones[bucket] : -1;
}

int mancala_goal(const mancala_game *game)
{
    return game ? game->goal : -1;
}

int mancala_move_count(const mancala_game *game)
{
    return game ? game->move_count : -1;
}

int mancala_redo_count(const mancala_game *game)
{
    return game ? game->redo_count : -1;
}

int mancala_move_at(const mancala_game *game, int index)
{
    return game && index >= 0 && index < game->move_count ? game->moves[index].bucket : -1;
}

int mancala_last_moved(const mancala_game *game)
{
    const mancala_played_move *move = last_move(game);
    return move ? move->lifted : -1;
}

int mancala_last_scored(const mancala_game *game)
{
    const mancala_played_move *move = last_move(game);
    return move ? mancala_sow_score(game->buckets, move->bucket, move->lifted) : -1;
}

int mancala_last_drop(const mancala_game *game, int index)
{
    const mancala_played_move *move = last_move(game);
    if (!move || index < 0 || index >= move->lifted)
        return -1;
    const int hole = (move->bucket + 1 + index) % (game->buckets + 1);
    return hole < game->buckets ? hole : MANCALA_GOAL;
}
