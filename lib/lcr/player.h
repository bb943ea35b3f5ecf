#ifndef BOARDGAMES_LCR_PLAYER_H
#define BOARDGAMES_LCR_PLAYER_H

#include <boardgames/lcr.h>

typedef struct lcr_player {
    char *name; /* its own allocation, so that it stays put when the seats grow */
    int chips;
} lcr_player;

/* Checks the name and copies it. The player holds no chips yet. */
boardgames_status lcr_player_init(lcr_player *player, const char *name);
void lcr_player_release(lcr_player *player);

#endif
