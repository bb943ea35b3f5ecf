#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

static char *save_of(const lcr_match *match)
{
    const size_t size = lcr_match_save(match, NULL, 0) + 1;
    char *save = malloc(size);
    lcr_match_save(match, save, size);
    return save;
}

static void require_save(const lcr_match *match, const char *expected)
{
    char *save = save_of(match);
    require(strcmp(save, expected) == 0);
    free(save);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    lcr_match *match = NULL;
    const boardgames_status status = lcr_match_load(&match, (const char *)data, size);
    require((status == BOARDGAMES_OK) == (match != NULL));

    /* Whatever loads must save, load again and undo, at each step of play. */
    for (int turn = 0; match && turn < 4; turn++) {
        char *before = save_of(match);
        lcr_match_free(match);
        require(lcr_match_load(&match, before, strlen(before)) == BOARDGAMES_OK);
        if (lcr_match_roll(match, NULL) != BOARDGAMES_OK || lcr_match_undo(match) == BOARDGAMES_OK)
            require_save(match, before);
        free(before);
        before = save_of(match);
        lcr_match_roll(match, NULL);
        while (lcr_match_usual_victim(match) >= 0) {
            require_save(match, before);
            for (int seat = 0; lcr_match_rob(match, seat) != BOARDGAMES_OK; seat++)
                require(seat < LCR_WILD_MAX_PLAYERS);
        }
        free(before);
    }
    lcr_match_free(match);
    return 0;
}
