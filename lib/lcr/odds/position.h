#ifndef BOARDGAMES_LCR_ODDS_POSITION_H
#define BOARDGAMES_LCR_ODDS_POSITION_H

#include "lcr/game.h"

enum { LCR_STANDARD_RULES = 0, LCR_WILD_DOT_OUT = LCR_RULE_WILD | LCR_RULE_DOT_OUT };

/* A view of a game's chips in turn order: place 0 rolls next. */
typedef struct lcr_position {
    const int *chips; /* by seat */
    int players;
    int roller;
    int holders;
    int total_chips;
    int most_chips;
    int second_most_chips;
    unsigned rules; /* without clockwise, which only mirrors fair dice */
    int pot;        /* 0 unless Wild can bring it back */
    int winner;
    /*
     * Under Wild with dot-out, each refill makes a game many times longer. A game is *outsize* once
     * a refill finds more than `most_pot` in the pot. Shortening it throws the excess away.
     */
    int most_pot;
    bool shortens_outsize;
} lcr_position;

/* The game must have a player. */
lcr_position lcr_position_of(const lcr_game *game);

static inline int lcr_position_chips(const lcr_position *position, int place)
{
    const int seat = position->roller + place;
    return position->chips[seat < position->players ? seat : seat - position->players];
}

#endif
