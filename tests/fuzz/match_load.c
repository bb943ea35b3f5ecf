#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

typedef size_t (*save_fn)(const lcr_match *match, char *buffer, size_t size);

static char *save_of(save_fn save, const lcr_match *match)
{
    const size_t size = save(match, NULL, 0) + 1;
    char *text = malloc(size);
    save(match, text, size);
    return text;
}

static void require_save(save_fn save, const lcr_match *match, const char *expected)
{
    char *text = save_of(save, match);
    require(strcmp(text, expected) == 0);
    free(text);
}

static void require_round_trip(save_fn save, const lcr_match *match)
{
    char *text = save_of(save, match);
    lcr_match *loaded = NULL;
    require(lcr_match_load(&loaded, text, strlen(text)) == BOARDGAMES_OK);
    require_save(save, loaded, text);
    lcr_match_free(loaded);
    free(text);
}

static bool note_turn(void *context, const lcr_game *game)
{
    *(uint64_t *)context = lcr_game_turn_count(game);
    return true;
}

static void require_whole(const lcr_match *match)
{
    require_round_trip(lcr_match_save, match);
    require_round_trip(lcr_match_save_history, match);
    uint64_t last_shown = 0;
    require(lcr_match_replay(match, note_turn, &last_shown) == BOARDGAMES_OK);
    const bool wild_waits = lcr_match_usual_victim(match) >= 0;
    require(last_shown + wild_waits == lcr_game_turn_count(lcr_match_game(match)));
}

static void require_roll_can_be_undone(lcr_match *match)
{
    if (lcr_game_dice_due(lcr_match_game(match)) < 1)
        return;
    char *before = save_of(lcr_match_save, match);
    if (lcr_match_roll(match, NULL) == BOARDGAMES_OK)
        require(lcr_match_undo(match) == BOARDGAMES_OK);
    require_save(lcr_match_save, match, before);
    free(before);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    lcr_match *match = NULL;
    const boardgames_status status = lcr_match_load(&match, (const char *)data, size);
    require((status == BOARDGAMES_OK) == (match != NULL));

    /* Whatever loads must save, load again, replay and undo, at each step of play. */
    for (int step = 0; match && step < 4; step++) {
        require_whole(match);
        if (lcr_match_usual_victim(match) >= 0) {
            for (int seat = 0; lcr_match_rob(match, seat) != BOARDGAMES_OK; seat++)
                require(seat < LCR_WILD_MAX_PLAYERS);
        } else {
            require_roll_can_be_undone(match);
            lcr_match_roll(match, NULL);
        }
    }
    while (lcr_match_undo(match) == BOARDGAMES_OK)
        require_whole(match);
    lcr_match_free(match);
    return 0;
}
