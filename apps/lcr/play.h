#ifndef APPS_LCR_PLAY_H
#define APPS_LCR_PLAY_H

#include <boardgames/rng.h>

typedef struct play_settings {
    const char *output; /* NULL to ask */
    const char *names;  /* NULL to ask */
    int chips;
    boardgames_rng *rng;
} play_settings;

/* Gathers the players, plays one game and logs it. Reports its own errors. */
bool play(const play_settings *settings);

#endif
