/* Seats players in a new game. A call that is false has said why. */
#ifndef APPS_LCR_PLAYERS_H
#define APPS_LCR_PLAYERS_H

#include <boardgames/lcr.h>

#include "console/message.h"

/* A game that is being filled, and the chips that each player gets. */
typedef struct seating {
    lcr_game *game;
    int chips;
} seating;

bool seat_player(seating seats, const char *name, place where);
/* Seats the operands of the command line: one or more, and then NULL. It trims them in place. */
bool seat_operands(seating seats, char **names);
bool has_enough_players(const lcr_game *game, place where);

void complain_of_wild_limits(place where);

#endif
