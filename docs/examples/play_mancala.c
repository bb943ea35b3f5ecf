/* Deals a board and wins it by always playing the leftmost bucket with stones. */
#include <boardgames/boardgames.h>

#include <stdio.h>

int main(void)
{
    boardgames_rng *rng = NULL;
    mancala_game *game = NULL;
    boardgames_status status = boardgames_rng_new(&rng, 815);
    if (status == BOARDGAMES_OK)
        status = mancala_new(&game, 5, 9, rng);

    while (status == BOARDGAMES_OK && !mancala_is_over(game)) {
        int bucket = 0;
        while (mancala_stones(game, bucket) == 0)
            bucket++;
        status = mancala_move(game, bucket);

        char board[128];
        mancala_format(game, board, sizeof board);
        fputs(board, stdout);
    }

    if (status == BOARDGAMES_OK)
        printf("Won in %d moves.\n", mancala_move_count(game));
    else
        fprintf(stderr, "%s\n", boardgames_status_message(status));
    mancala_free(game);
    boardgames_rng_free(rng);
    return status != BOARDGAMES_OK;
}
