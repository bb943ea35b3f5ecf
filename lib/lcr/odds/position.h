#ifndef BOARDGAMES_LCR_ODDS_POSITION_H
#define BOARDGAMES_LCR_ODDS_POSITION_H

#include "lcr/game.h"

/* A view of a game's chips in turn order: place 0 rolls next. */
typedef struct lcr_position {
    const lcr_table *table;
    int players;
    int roller;
    int holders;
    int total_chips;
    int most_chips;
    int second_most_chips;
    /* Whether the kernels' own copy of the rules holds. Clockwise only mirrors fair dice. */
    bool is_standard;
} lcr_position;

/* The game must have a player. */
lcr_position lcr_position_of(const lcr_game *game);

static inline int lcr_position_chips(const lcr_position *position, int place)
{
    const int seat = position->roller + place;
    return position->table->chips[seat < position->players ? seat : seat - position->players];
}

#endif
