#ifndef BOARDGAMES_LCR_GAME_H
#define BOARDGAMES_LCR_GAME_H

#include "lcr/player.h"
#include "lcr/rules.h"

struct lcr_game {
    lcr_player *players;
    int player_count;
    int player_capacity;
    /* These two make the winner check take constant time: one holder's seat is the whole sum. */
    int holders;
    int64_t holder_seat_sum;
    int pot;
    uint64_t turn_count;
    int last_chips_before;
    char last_dice[LCR_MAX_DICE + 1];
};

/* The only way that a seat's chips change. The change may be negative. */
void lcr_game_add_chips(lcr_game *game, int seat, int change);

/* Moves the chips that `seat` passes with these dice (sign 1), or moves them back (sign -1). */
void lcr_game_pass_chips(lcr_game *game, int seat, const char *dice, int sign);

/* Turns typed dice into the letters L, C, R and d. False if they are not up to three dice. */
bool lcr_parse_dice(char dice[LCR_MAX_DICE + 1], const char *text);

#endif
