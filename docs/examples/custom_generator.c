/* Feeds a game scripted dice. A wrapper for arc4random_uniform(bound) has the same shape. */
#include <boardgames/boardgames.h>

#include <stdio.h>

struct script {
    const uint32_t *values;
    size_t left;
};

static uint32_t draw_from_script(void *context, uint32_t bound)
{
    struct script *script = context;
    if (script->left == 0)
        return bound; /* out of range, so the call fails with BOARDGAMES_ERR_RNG */
    script->left--;
    return *script->values++;
}

int main(void)
{
    const uint32_t faces[] = {0, 5, 1}; /* L, a dot, C */
    struct script script = {faces, 3};
    boardgames_rng *rng = NULL;
    lcr_game *game = NULL;

    /* BOARDGAMES_OK is 0, so || stops at the first failure. */
    const bool failed = boardgames_rng_new_from_callback(&rng, draw_from_script, &script) ||
                        lcr_game_new(&game) || lcr_game_add_player(game, "Ann") ||
                        lcr_game_add_player(game, "Bo") || lcr_game_take_turn(game, rng);
    if (!failed)
        printf("Ann rolls %s\n", lcr_game_last_dice(game));

    lcr_game_free(game);
    boardgames_rng_free(rng);
    return failed;
}
