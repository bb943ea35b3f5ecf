/* The dice and the seating, shared by play and the odds. */
#ifndef BOARDGAMES_LCR_RULES_H
#define BOARDGAMES_LCR_RULES_H

#include <boardgames/lcr.h>

/* The faces from LCR_FACE_DOT up are all dots, but that Wild takes the first of them for its W. */
enum { LCR_FACE_LEFT, LCR_FACE_CENTER, LCR_FACE_RIGHT, LCR_FACE_DOT, LCR_FACES = 6 };

static inline const char *lcr_face_letters(unsigned rules)
{
    return rules & LCR_RULE_WILD ? "LCRWdd" : "LCRddd";
}

static inline int lcr_dice_due(int chips)
{
    return chips < LCR_MAX_DICE ? chips : LCR_MAX_DICE;
}

static inline int lcr_seat_before(int seat, int players)
{
    return (seat == 0 ? players : seat) - 1;
}

static inline int lcr_seat_after(int seat, int players)
{
    return seat + 1 == players ? 0 : seat + 1;
}

#endif
