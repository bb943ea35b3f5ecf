#include "lcr/dice.h"

#include <boardgames/lcr.h>

#include <string.h>

bool dice_are_valid(const char *text, unsigned rules)
{
    for (char die = dice_next(&text); die; die = dice_next(&text))
        if (lcr_face_of(die, rules) < 0)
            return false;
    return true;
}

char dice_next(const char **text)
{
    *text += strspn(*text, " ,\t\r\n");
    const char die = **text;
    if (die)
        *text += 1;
    return die;
}

const char *dice_faces(unsigned rules)
{
    return rules & LCR_RULE_WILD ? "L, C, R, W and d" : "L, C, R and d";
}
