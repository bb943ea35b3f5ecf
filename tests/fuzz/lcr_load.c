#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    lcr_game *game = NULL;
    boardgames_rng *rng = NULL;
    const boardgames_status status = lcr_game_load(&game, (const char *)data, size);
    require((status == BOARDGAMES_OK) == (game != NULL));
    require(boardgames_rng_new(&rng, size) == BOARDGAMES_OK);

    /* Play from whatever loads must stay loadable too, forwards and back. */
    for (int turn = 0; game && turn < 4; turn++) {
        require_lcr_round_trip(game);
        lcr_game_take_turn(game, rng);
    }
    while (lcr_game_undo(game) == BOARDGAMES_OK)
        require_lcr_round_trip(game);
    boardgames_rng_free(rng);
    lcr_game_free(game);
    return 0;
}
