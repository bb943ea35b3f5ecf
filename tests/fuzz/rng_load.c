#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    boardgames_rng *rngs[2] = {NULL, NULL};
    if (boardgames_rng_load(&rngs[0], (const char *)data, size) != BOARDGAMES_OK) {
        require(rngs[0] == NULL);
        return 0;
    }

    char save[256];
    require(boardgames_rng_load(&rngs[1], save, boardgames_rng_save(rngs[0], save, sizeof save)) ==
            BOARDGAMES_OK);
    for (int draw = 0; draw < 8; draw++) {
        uint32_t values[2];
        for (int i = 0; i < 2; i++)
            require(boardgames_rng_draw(rngs[i], 3000000000U, &values[i]) == BOARDGAMES_OK);
        require(values[0] == values[1]);
    }
    boardgames_rng_free(rngs[0]);
    boardgames_rng_free(rngs[1]);
    return 0;
}
