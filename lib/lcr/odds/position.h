#ifndef BOARDGAMES_LCR_ODDS_POSITION_H
#define BOARDGAMES_LCR_ODDS_POSITION_H

#include "lcr/game.h"

/* A view of a game's chips in turn order: place 0 rolls next. */
typedef struct lcr_position {
    const lcr_game *game;
    int players;
    int roller;
    int holders;
    int total_chips;
    int most_chips;
} lcr_position;

/* The game must have a player. */
lcr_position lcr_position_of(const lcr_game *game);

static inline int lcr_position_chips(const lcr_position *position, int place)
{
    return position->game->table.chips[(position->roller + place) % position->players];
}

/* Roughly how many turns a game takes from here, those without dice too. */
uint64_t lcr_position_turns(const lcr_position *position);

#endif
