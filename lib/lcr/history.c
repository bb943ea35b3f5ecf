#include "lcr/history.h"

#include "core/allocator.h"

#include <string.h>

enum { FIRST_ROLL_CAPACITY = 16 };

void lcr_roll_add_victim(lcr_roll *roll, int seat)
{
    roll->victims[roll->victim_count++] = (uint8_t)seat;
}

boardgames_status lcr_roll_apply(const lcr_roll *roll, lcr_game *game)
{
    int seats[LCR_MAX_VICTIMS];
    for (int i = 0; i < LCR_MAX_VICTIMS; i++)
        seats[i] = roll->victims[i];
    return lcr_game_apply_wild_roll(game, roll->dice, seats, roll->victim_count);
}

boardgames_status lcr_history_copy(lcr_history *copy, const lcr_history *history)
{
    *copy = (lcr_history){.first_rng = history->first_rng};
    if (history->count > 0) {
        copy->rolls = boardgames_malloc(history->count * sizeof *copy->rolls);
        if (!copy->rolls)
            return BOARDGAMES_ERR_MEMORY;
        memcpy(copy->rolls, history->rolls, history->count * sizeof *copy->rolls);
        copy->count = copy->capacity = history->count;
    }
    return lcr_game_clone(&copy->first_game, history->first_game);
}

void lcr_history_release(lcr_history *history)
{
    lcr_game_free(history->first_game);
    boardgames_free(history->rolls);
}

bool lcr_history_make_room(lcr_history *history)
{
    if (history->count < history->capacity)
        return true;
    const size_t capacity = history->capacity > 0 ? 2 * history->capacity : FIRST_ROLL_CAPACITY;
    if (capacity > SIZE_MAX / sizeof *history->rolls)
        return false;
    lcr_roll *rolls = boardgames_realloc(history->rolls, capacity * sizeof *rolls);
    if (!rolls)
        return false;
    history->rolls = rolls;
    history->capacity = capacity;
    return true;
}

void lcr_history_add_roll(lcr_history *history, const char *dice, bool is_drawn)
{
    lcr_roll roll = {.is_drawn = is_drawn};
    memcpy(roll.dice, dice, strlen(dice) + 1);
    history->rolls[history->count++] = roll;
}

lcr_roll *lcr_history_last_roll(const lcr_history *history)
{
    return &history->rolls[history->count - 1];
}

void lcr_history_set_rng(lcr_history *history, const boardgames_rng *rng)
{
    history->first_rng = *rng;
    for (size_t i = 0; i < history->count; i++)
        history->rolls[i].is_drawn = false;
}

boardgames_status lcr_history_replay(const lcr_history *history, uint64_t turns,
                                     lcr_match_visit_fn visit, void *context)
{
    lcr_game *game = NULL;
    boardgames_status status = lcr_game_clone(&game, history->first_game);
    size_t next_roll = 0;
    while (status == BOARDGAMES_OK) {
        if (!visit(context, game))
            status = BOARDGAMES_ERR_CANCELLED;
        else if (lcr_game_turn_count(game) == turns)
            break;
        else if (lcr_game_dice_due(game) == 0)
            status = lcr_game_apply_roll(game, "");
        else
            status = lcr_roll_apply(&history->rolls[next_roll++], game);
    }
    lcr_game_free(game);
    return status;
}
