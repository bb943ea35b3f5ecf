/* The rules of a turn. */
#include "lcr/game.h"

#include <string.h>

bool lcr_parse_dice(char dice[LCR_MAX_DICE + 1], const char *text)
{
    static const char typed[] = "LCRDlcrd.";
    static const char meant[] = "LCRdLCRdd";

    int count = 0;
    for (; text[count]; count++) {
        const char *letter = strchr(typed, text[count]);
        if (!letter || count == LCR_MAX_DICE)
            return false;
        dice[count] = meant[letter - typed];
    }
    dice[count] = '\0';
    return true;
}

void lcr_game_pass_chips(lcr_game *game, int seat, const char *dice, int sign)
{
    for (; *dice; dice++) {
        if (*dice == 'd')
            continue;
        lcr_game_add_chips(game, seat, -sign);
        if (*dice == 'L')
            lcr_game_add_chips(game, lcr_left_of(seat, game->player_count), sign);
        else if (*dice == 'R')
            lcr_game_add_chips(game, lcr_right_of(seat, game->player_count), sign);
        else
            game->pot += sign;
    }
}

static boardgames_status check_turn(const lcr_game *game)
{
    if (game->holders < 2)
        return BOARDGAMES_ERR_STATE;
    return game->turn_count == UINT64_MAX ? BOARDGAMES_ERR_LIMIT : BOARDGAMES_OK;
}

static void play(lcr_game *game, int seat, const char dice[LCR_MAX_DICE + 1])
{
    game->last_chips_before = game->players[seat].chips;
    memcpy(game->last_dice, dice, sizeof game->last_dice);
    lcr_game_pass_chips(game, seat, dice, 1);
    game->turn_count++;
}

boardgames_status lcr_game_take_turn(lcr_game *game, boardgames_rng *rng)
{
    static const char letter_of_face[] = "LCRddd";

    boardgames_status status = game && rng ? check_turn(game) : BOARDGAMES_ERR_ARGUMENT;
    if (status != BOARDGAMES_OK)
        return status;

    const int seat = lcr_game_next_seat(game);
    char dice[LCR_MAX_DICE + 1] = "";
    for (int i = 0; i < lcr_dice_due(game->players[seat].chips); i++) {
        uint32_t face = 0;
        status = boardgames_rng_draw(rng, LCR_FACES, &face);
        if (status != BOARDGAMES_OK)
            return status;
        dice[i] = letter_of_face[face];
    }
    play(game, seat, dice);
    return BOARDGAMES_OK;
}

boardgames_status lcr_game_apply_roll(lcr_game *game, const char *dice)
{
    const boardgames_status status = game && dice ? check_turn(game) : BOARDGAMES_ERR_ARGUMENT;
    if (status != BOARDGAMES_OK)
        return status;

    const int seat = lcr_game_next_seat(game);
    const int due = lcr_dice_due(game->players[seat].chips);
    char letters[LCR_MAX_DICE + 1] = "";
    if (!lcr_parse_dice(letters, dice) || strlen(letters) != (size_t)due)
        return BOARDGAMES_ERR_ARGUMENT;
    play(game, seat, letters);
    return BOARDGAMES_OK;
}
