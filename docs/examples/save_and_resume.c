/* Saves a game together with its generator. Once loaded, the two play on as the originals do. */
#include <boardgames/boardgames.h>

#include <stdio.h>
#include <stdlib.h>

static boardgames_status copy_game(lcr_game **copy, const lcr_game *game)
{
    const size_t length = lcr_game_save(game, NULL, 0); /* measure first */
    char *text = malloc(length + 1);
    if (!text)
        return BOARDGAMES_ERR_MEMORY;
    lcr_game_save(game, text, length + 1);
    /* A real program would write the text to a file here, and read it back another day. */
    const boardgames_status status = lcr_game_load(copy, text, length);
    free(text);
    return status;
}

static boardgames_status copy_generator(boardgames_rng **copy, const boardgames_rng *rng)
{
    char text[256];
    const size_t length = boardgames_rng_save(rng, text, sizeof text);
    return length < sizeof text ? boardgames_rng_load(copy, text, length) : BOARDGAMES_ERR_LIMIT;
}

static uint64_t turns_to_finish(lcr_game *game, boardgames_rng *rng)
{
    while (lcr_game_take_turn(game, rng) == BOARDGAMES_OK)
        continue;
    return lcr_game_turn_count(game);
}

int main(void)
{
    lcr_game *game = NULL;
    lcr_game *resumed = NULL;
    boardgames_rng *rng = NULL;
    boardgames_rng *resumed_rng = NULL;

    /* BOARDGAMES_OK is 0, so || stops at the first failure. */
    const bool failed = boardgames_rng_new(&rng, 7) || lcr_game_new(&game) ||
                        lcr_game_add_player(game, "Ann") || lcr_game_add_player(game, "Bo") ||
                        lcr_game_take_turn(game, rng) || copy_game(&resumed, game) ||
                        copy_generator(&resumed_rng, rng);
    if (!failed && turns_to_finish(game, rng) == turns_to_finish(resumed, resumed_rng) &&
        lcr_game_winner(game) == lcr_game_winner(resumed))
        puts("Both end the same way.");

    lcr_game_free(game);
    lcr_game_free(resumed);
    boardgames_rng_free(rng);
    boardgames_rng_free(resumed_rng);
    return failed;
}
