/* Taking turns and taking them back. What a turn does is in turn.c. */
#include "lcr/game.h"

#include <string.h>

int lcr_face_of(char letter, unsigned rules)
{
    static const char typed[] = "LCRWDlcrwd.";
    static const char meant[] = "LCRWdLCRWdd";

    const char *faces = lcr_face_letters(rules);
    const char *known = letter ? strchr(typed, letter) : NULL;
    const char *face = known ? strchr(faces, meant[known - typed]) : NULL;
    return face ? (int)(face - faces) : -1;
}

bool lcr_parse_dice(char dice[LCR_MAX_DICE + 1], const char *text, unsigned rules)
{
    int count = 0;
    for (; text[count]; count++) {
        const int face = lcr_face_of(text[count], rules);
        if (face < 0 || count == LCR_MAX_DICE)
            return false;
        dice[count] = lcr_face_letters(rules)[face];
    }
    dice[count] = '\0';
    return true;
}

int lcr_game_dice_due(const lcr_game *game)
{
    if (!game || !lcr_table_can_play(&game->table))
        return -1;
    return lcr_dice_due(game->table.chips[lcr_game_next_seat(game)]);
}

static boardgames_status begin_turn(const lcr_game *game, lcr_turn *turn)
{
    if (!lcr_table_can_play(&game->table))
        return BOARDGAMES_ERR_STATE;
    *turn = (lcr_turn){.seat = lcr_game_next_seat(game)};
    return game->turn_count == UINT64_MAX ? BOARDGAMES_ERR_LIMIT : BOARDGAMES_OK;
}

static boardgames_status begin_turn_and_roll(const lcr_game *game, boardgames_rng *rng,
                                             lcr_turn *turn)
{
    boardgames_status status = game && rng ? begin_turn(game, turn) : BOARDGAMES_ERR_ARGUMENT;
    for (int die = 0; status == BOARDGAMES_OK && die < lcr_dice_due(game->table.chips[turn->seat]);
         die++) {
        uint32_t face = 0;
        status = boardgames_rng_draw(rng, LCR_FACES, &face);
        turn->dice[die] = lcr_face_letters(game->table.rules)[face];
    }
    return status;
}

static boardgames_status finish_turn(lcr_game *game, lcr_turn *turn, const int *victims, int chosen)
{
    const boardgames_status status = lcr_table_play(&game->table, turn, victims, chosen);
    if (status != BOARDGAMES_OK)
        return status;

    game->turn_count++;
    if (turn->dice[0]) {
        game->newest_roll = (game->newest_roll + 1) % LCR_KEPT_ROLLS;
        lcr_kept_roll *entry = &game->rolls[game->newest_roll];
        if (entry->turn_number > 0) /* that roll is forgotten, so it cannot be the last again */
            game->undo_floor = entry->turn_number + 1;
        *entry = (lcr_kept_roll){game->turn_count, *turn};
    }
    return BOARDGAMES_OK;
}

boardgames_status lcr_game_take_turn(lcr_game *game, boardgames_rng *rng)
{
    lcr_turn turn;
    const boardgames_status status = begin_turn_and_roll(game, rng, &turn);
    return status == BOARDGAMES_OK ? finish_turn(game, &turn, NULL, 0) : status;
}

boardgames_status lcr_game_roll_dice(const lcr_game *game, boardgames_rng *rng, char *dice,
                                     size_t size)
{
    if (!dice || size <= LCR_MAX_DICE)
        return BOARDGAMES_ERR_ARGUMENT;
    lcr_turn turn;
    const boardgames_status status = begin_turn_and_roll(game, rng, &turn);
    if (status == BOARDGAMES_OK)
        memcpy(dice, turn.dice, sizeof turn.dice);
    return status;
}

boardgames_status lcr_game_apply_wild_roll(lcr_game *game, const char *dice, const int *seats,
                                           int count)
{
    if (!game || !dice || count < 0 || (!seats && count > 0))
        return BOARDGAMES_ERR_ARGUMENT;
    lcr_turn turn;
    const boardgames_status status = begin_turn(game, &turn);
    if (status != BOARDGAMES_OK)
        return status;
    if (!lcr_parse_dice(turn.dice, dice, game->table.rules) ||
        (int)strlen(turn.dice) != lcr_game_dice_due(game))
        return BOARDGAMES_ERR_ARGUMENT;
    return finish_turn(game, &turn, seats, count);
}

boardgames_status lcr_game_apply_roll(lcr_game *game, const char *dice)
{
    return lcr_game_apply_wild_roll(game, dice, NULL, 0);
}

static int roll_before_newest(const lcr_game *game)
{
    return (game->newest_roll + LCR_KEPT_ROLLS - 1) % LCR_KEPT_ROLLS;
}

const lcr_turn *lcr_game_recent_turn(const lcr_game *game, uint64_t number)
{
    static const lcr_turn without_dice = {0};

    const lcr_kept_roll *kept = &game->rolls[game->newest_roll];
    if (kept->turn_number > number)
        kept = &game->rolls[roll_before_newest(game)];
    return kept->turn_number == number ? &kept->turn : &without_dice;
}

const lcr_turn *lcr_game_last_turn(const lcr_game *game)
{
    return lcr_game_turn_count(game) > 0 ? lcr_game_recent_turn(game, game->turn_count) : NULL;
}

boardgames_status lcr_game_undo(lcr_game *game)
{
    if (!game)
        return BOARDGAMES_ERR_ARGUMENT;
    if (game->turn_count == game->undo_floor)
        return BOARDGAMES_ERR_STATE;

    lcr_kept_roll *newest = &game->rolls[game->newest_roll];
    if (newest->turn_number == game->turn_count) {
        lcr_table_take_back(&game->table, &newest->turn);
        newest->turn_number = 0;
        game->newest_roll = roll_before_newest(game);
    }
    game->turn_count--;
    return BOARDGAMES_OK;
}

int lcr_game_last_seat(const lcr_game *game)
{
    if (lcr_game_turn_count(game) == 0)
        return -1;
    return lcr_seat_before(lcr_game_next_seat(game), game->table.players);
}

int lcr_game_last_chips_before(const lcr_game *game)
{
    const lcr_turn *last = lcr_game_last_turn(game);
    return last ? last->chips_before : -1;
}

const char *lcr_game_last_dice(const lcr_game *game)
{
    const lcr_turn *last = lcr_game_last_turn(game);
    return last ? last->dice : NULL;
}

int lcr_game_last_transfer(const lcr_game *game, int index, int *from, int *to)
{
    const lcr_turn *last = lcr_game_last_turn(game);
    if (!last || !from || !to || index < 0 ||
        index >= last->transfer_count + (last->refilled ? game->table.players : 0))
        return -1;

    const int refilled_seat = index - last->transfer_count;
    const lcr_transfer moved = refilled_seat < 0
                                   ? last->transfers[index]
                                   : (lcr_transfer){LCR_BANK, refilled_seat, LCR_STARTING_CHIPS};
    *from = moved.from;
    *to = moved.to;
    return moved.chips;
}
