#include "lcr/dice.h"

#include "common/app.h"

#include <ctype.h>
#include <string.h>

#define BLANKS " \t\r\n"

const char *dice_letters(unsigned rules)
{
    return rules & LCR_RULE_WILD ? "L, C, R, W and d" : "L, C, R and d";
}

bool dice_are_valid(const char *dice, unsigned rules)
{
    return dice[strspn(dice, "LCRWDlcrwd." BLANKS)] == '\0' &&
           (rules & LCR_RULE_WILD || !strpbrk(dice, "Ww"));
}

bool dice_from_typed(char dice[DICE_TYPED_BYTES], const char *answer)
{
    int count = 0;
    for (const char *next = answer; *next && count + 1 < DICE_TYPED_BYTES; next++)
        if (!strchr(BLANKS, *next))
            dice[count++] = *next;
    dice[count] = '\0';
    return count > 0 && dice_are_valid(answer, LCR_RULE_WILD);
}

void dice_explain(const lcr_game *game)
{
    const int seat = lcr_game_next_seat(game);
    const int chips = lcr_game_chips(game, seat);
    app_error("%s has %d chip%s, so type %d of %s", lcr_game_player_name(game, seat), chips,
              app_plural(chips), lcr_game_dice_due(game), dice_letters(lcr_game_rules(game)));
}

uint32_t dice_draw(void *context, uint32_t bound)
{
    static const char faces[] = "LCRW"; /* and from its length on, dots */

    const char **next = context;
    *next += strspn(*next, BLANKS);
    if (**next == '\0')
        return bound;
    const char letter[] = {(char)toupper((unsigned char)*(*next)++), '\0'};
    return (uint32_t)strcspn(faces, letter);
}
