#include "fuzz.h"

#include "console/parse.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = strndup((const char *)data, size);
    int stones[MANCALA_MAX_BUCKETS];
    const int buckets = parse_list(text, stones, MANCALA_MAX_BUCKETS);
    mancala_game *game = NULL;
    if (mancala_new_from_board(&game, stones, buckets) == BOARDGAMES_OK) {
        char *next = text;
        for (int i = 0; i < mancala_bucket_count(game); i++)
            require(mancala_stones(game, i) ==
                    strtol(next + strcspn(next, "0123456789"), &next, 10));
        require(!strpbrk(next, "0123456789"));
        require_mancala_round_trip(game);
    }
    mancala_free(game);
    free(text);
    return 0;
}
