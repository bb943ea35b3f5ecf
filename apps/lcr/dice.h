/* Replays the dice given on the command line, through the library's generator callback. */
#ifndef APPS_LCR_DICE_H
#define APPS_LCR_DICE_H

#include <stdbool.h>
#include <stdint.h>

bool dice_are_valid(const char *dice);

/* A boardgames_rng_fn. Its context points to a `const char *`, which it moves along the dice. */
uint32_t dice_draw(void *context, uint32_t bound);

#endif
