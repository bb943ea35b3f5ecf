#include "lcr/dice.h"

#include <ctype.h>
#include <string.h>

#define BLANKS " \t\r\n"

bool dice_are_valid(const char *dice)
{
    return dice[strspn(dice, "LCRDlcrd." BLANKS)] == '\0';
}

uint32_t dice_draw(void *context, uint32_t bound)
{
    static const char faces[] = "LCR"; /* and from its length on, dots */

    const char **next = context;
    *next += strspn(*next, BLANKS);
    if (**next == '\0')
        return bound;
    const char letter[] = {(char)toupper((unsigned char)*(*next)++), '\0'};
    return (uint32_t)strcspn(faces, letter);
}
