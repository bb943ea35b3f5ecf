/* Dice as people type them: "LdC", "l . c" or "L,d,C". */
#ifndef APPS_LCR_DICE_H
#define APPS_LCR_DICE_H

#include <stdbool.h>

/* Whether the text holds only dice of these rules, and what may stand between dice. */
bool dice_are_valid(const char *text, unsigned rules);
/* Gives the next die and moves past it, or gives '\0' at the end. */
char dice_next(const char **text);
/* The faces to type under these rules, for a message. */
const char *dice_faces(unsigned rules);

#endif
