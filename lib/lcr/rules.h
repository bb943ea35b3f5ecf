/* The dice and the seating, shared by play and the odds. */
#ifndef BOARDGAMES_LCR_RULES_H
#define BOARDGAMES_LCR_RULES_H

/* The faces from LCR_FACE_DOT up are all dots. */
enum { LCR_FACE_LEFT, LCR_FACE_CENTER, LCR_FACE_RIGHT, LCR_FACE_DOT, LCR_FACES = 6 };
enum { LCR_MAX_DICE = 3 };

static inline int lcr_dice_due(int chips)
{
    return chips < LCR_MAX_DICE ? chips : LCR_MAX_DICE;
}

static inline int lcr_left_of(int seat, int players)
{
    return (seat == 0 ? players : seat) - 1;
}

static inline int lcr_right_of(int seat, int players)
{
    return seat + 1 == players ? 0 : seat + 1;
}

#endif
