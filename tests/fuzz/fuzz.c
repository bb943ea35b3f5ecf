#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

const char program_name[] = "fuzz";

void require(bool condition)
{
    if (!condition)
        abort();
}

void require_mancala_round_trip(const mancala_game *game)
{
    const size_t length = mancala_save(game, NULL, 0);
    char *save = malloc(length + 1);
    mancala_game *loaded = NULL;
    require(mancala_save(game, save, length + 1) == length);
    require(mancala_load(&loaded, save, length) == BOARDGAMES_OK);
    free(save);

    int (*const getters[])(const mancala_game *) = {mancala_bucket_count, mancala_goal,
                                                    mancala_move_count, mancala_last_moved,
                                                    mancala_last_scored};
    for (size_t i = 0; i < sizeof getters / sizeof *getters; i++)
        require(getters[i](loaded) == getters[i](game));
    for (int i = 0; i < mancala_bucket_count(game); i++)
        require(mancala_stones(loaded, i) == mancala_stones(game, i) &&
                mancala_stones(game, i) >= 0);
    for (int i = 0; i < mancala_move_count(game); i++)
        require(mancala_move_at(loaded, i) == mancala_move_at(game, i));
    mancala_free(loaded);
}

void require_lcr_round_trip(const lcr_game *game)
{
    const size_t size = lcr_game_save(game, NULL, 0) + 1;
    char *save = malloc(size);
    lcr_game *loaded = NULL;
    require(lcr_game_load(&loaded, save, lcr_game_save(game, save, size)) == BOARDGAMES_OK);
    free(save);

    int (*const getters[])(const lcr_game *) = {lcr_game_player_count, lcr_game_pot,
                                                lcr_game_winner,       lcr_game_next_seat,
                                                lcr_game_last_seat,    lcr_game_last_chips_before};
    for (size_t i = 0; i < sizeof getters / sizeof *getters; i++)
        require(getters[i](loaded) == getters[i](game));
    require(lcr_game_turn_count(loaded) == lcr_game_turn_count(game));
    require(lcr_game_rules(loaded) == lcr_game_rules(game));
    for (int i = 0, chips = 1; chips > 0; i++) {
        int ends[4] = {0};
        chips = lcr_game_last_transfer(game, i, &ends[0], &ends[1]);
        require(lcr_game_last_transfer(loaded, i, &ends[2], &ends[3]) == chips &&
                ends[0] == ends[2] && ends[1] == ends[3]);
    }
    if (lcr_game_turn_count(game) > 0)
        require(strcmp(lcr_game_last_dice(loaded), lcr_game_last_dice(game)) == 0);
    for (int seat = 0; seat < lcr_game_player_count(game); seat++) {
        require(lcr_game_chips(loaded, seat) == lcr_game_chips(game, seat) &&
                lcr_game_chips(game, seat) >= 0);
        require(strcmp(lcr_game_player_name(loaded, seat), lcr_game_player_name(game, seat)) == 0);
    }
    lcr_game_free(loaded);
}
