#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    mancala_game *game = NULL;
    const boardgames_status status = mancala_load(&game, (const char *)data, size);
    require((status == BOARDGAMES_OK) == (game != NULL));
    if (game)
        require_mancala_round_trip(game);
    if (mancala_undo(game) == BOARDGAMES_OK)
        require_mancala_round_trip(game);
    mancala_free(game);
    return 0;
}
