/* The seed of a run: that of --seed, or else one from the system. */
#ifndef APPS_CONSOLE_SEED_H
#define APPS_CONSOLE_SEED_H

#include <boardgames/rng.h>

#include "console/options.h"

typedef struct seed {
    uint64_t value;
    bool is_given;
    boardgames_status system_status; /* a failure matters only to a run that needs that seed */
} seed;

/* Takes a seed from the system, and adds --seed to a command's options to replace it. */
void seed_add_option(option_table *table, seed *chosen);

/* These end the program if no seed was given and the system had none. */
uint64_t seed_value(seed chosen);
boardgames_rng *seed_new_rng(seed chosen);
/* Tells how to get the same run again, unless the user chose the seed and so knows it. */
void seed_note(seed chosen);

#endif
