/* Dice that people give: at the prompt, or on the command line. */
#ifndef APPS_LCR_DICE_H
#define APPS_LCR_DICE_H

#include <boardgames/lcr.h>

/* Room for one die too many, so that the library can refuse it. */
enum { DICE_TYPED_BYTES = LCR_MAX_DICE + 2 };

/* Copies the letters without their blanks. False unless the answer is dice, of whatever rules. */
bool dice_from_typed(char dice[DICE_TYPED_BYTES], const char *answer);
/* Reports what the next roll has to be. */
void dice_explain(const lcr_game *game);

/* The letters that these rules use, as "L, C, R and d". */
const char *dice_letters(unsigned rules);
bool dice_are_valid(const char *dice, unsigned rules);

/* A boardgames_rng_fn. Its context points to a `const char *`, which it moves along the dice. */
uint32_t dice_draw(void *context, uint32_t bound);

#endif
