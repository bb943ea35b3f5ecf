/* A roll is played whole, with the usual victims. Choosing a victim plays it again. */
#include "lcr/match.h"

#include "core/allocator.h"

static boardgames_status copy_or_seed(boardgames_rng *out, const boardgames_rng *rng)
{
    if (rng) {
        *out = *rng;
        return BOARDGAMES_OK;
    }
    uint64_t seed = 0;
    const boardgames_status status = boardgames_system_seed(&seed);
    if (status == BOARDGAMES_OK)
        *out = (boardgames_rng){.state = boardgames_xoshiro_seeded(seed)};
    return status;
}

boardgames_status lcr_match_new(lcr_match **out, const lcr_game *game, const boardgames_rng *rng)
{
    if (out)
        *out = NULL;
    if (!out || !game)
        return BOARDGAMES_ERR_ARGUMENT;

    lcr_match *match = boardgames_calloc(1, sizeof *match);
    if (!match)
        return BOARDGAMES_ERR_MEMORY;
    boardgames_status status = copy_or_seed(&match->rng, rng);
    match->history.first_rng = match->rng;
    if (status == BOARDGAMES_OK)
        status = lcr_game_clone(&match->game, game);
    if (status == BOARDGAMES_OK)
        status = lcr_game_clone(&match->history.first_game, game);

    if (status == BOARDGAMES_OK)
        *out = match;
    else
        lcr_match_free(match);
    return status;
}

boardgames_status lcr_match_clone(lcr_match **out, const lcr_match *match)
{
    if (out)
        *out = NULL;
    if (!out || !match)
        return BOARDGAMES_ERR_ARGUMENT;

    lcr_match *copy = boardgames_malloc(sizeof *copy);
    if (!copy)
        return BOARDGAMES_ERR_MEMORY;
    *copy = *match;
    copy->game = NULL;
    boardgames_status status = lcr_history_copy(&copy->history, &match->history);
    if (status == BOARDGAMES_OK)
        status = lcr_game_clone(&copy->game, match->game);
    if (status != BOARDGAMES_OK) {
        lcr_match_free(copy);
        return status;
    }
    if (match->waiting) {
        const lcr_turn *turn = lcr_game_last_turn(copy->game);
        copy->waiting = turn->transfers + turn->transfer_count - lcr_match_wilds_waiting(match);
    }
    *out = copy;
    return BOARDGAMES_OK;
}

void lcr_match_free(lcr_match *match)
{
    if (!match)
        return;
    lcr_history_release(&match->history);
    lcr_game_free(match->game);
    boardgames_free(match);
}

boardgames_status lcr_match_set_rng(lcr_match *match, const boardgames_rng *rng)
{
    if (!match)
        return BOARDGAMES_ERR_ARGUMENT;
    const boardgames_status status = copy_or_seed(&match->rng, rng);
    if (status != BOARDGAMES_OK)
        return status;
    for (int i = 0; i < LCR_KEPT_ROLLS; i++)
        match->rng_before[i] = match->rng;
    lcr_history_set_rng(&match->history, &match->rng);
    return BOARDGAMES_OK;
}

const lcr_game *lcr_match_game(const lcr_match *match)
{
    return match ? match->game : NULL;
}

bool lcr_match_is_over(const lcr_match *match)
{
    return !match || (!match->waiting && lcr_game_is_over(match->game));
}

int lcr_match_usual_victim(const lcr_match *match)
{
    return match && match->waiting ? match->waiting->from : -1;
}

int lcr_match_wilds_waiting(const lcr_match *match)
{
    if (!match || !match->waiting)
        return 0;
    const lcr_turn *turn = lcr_game_last_turn(match->game);
    return (int)(turn->transfers + turn->transfer_count - match->waiting);
}

int lcr_match_chips(const lcr_match *match, int seat)
{
    int chips = lcr_game_chips(lcr_match_game(match), seat);
    for (int i = 0; chips >= 0 && i < lcr_match_wilds_waiting(match); i++)
        chips += (match->waiting[i].from == seat) - (match->waiting[i].to == seat);
    return chips;
}

bool lcr_match_can_rob(const lcr_match *match, int seat)
{
    return match && match->waiting && seat != match->waiting->to &&
           lcr_match_chips(match, seat) > 0;
}

/* Robbing never adds a choice, so if one Wild has no need to wait, nor has the next. */
static void find_waiting_wild(lcr_match *match, const lcr_transfer *next)
{
    const lcr_turn *turn = lcr_game_last_turn(match->game);
    const lcr_transfer *end = turn->transfers + turn->transfer_count;
    while (next < end && (next->from == turn->seat || next->from == LCR_POT))
        next++;
    match->waiting = next < end ? next : NULL;

    int choices = 0;
    for (int seat = 0; match->waiting && seat < match->game->table.players; seat++)
        choices += lcr_match_can_rob(match, seat);
    if (choices < 2)
        match->waiting = NULL;
}

boardgames_status lcr_match_roll(lcr_match *match, const char *dice)
{
    if (!match)
        return BOARDGAMES_ERR_ARGUMENT;
    if (match->waiting)
        return BOARDGAMES_ERR_STATE;

    lcr_game *game = match->game;
    const bool has_dice = lcr_game_dice_due(game) > 0;
    if (has_dice && !lcr_history_make_room(&match->history))
        return BOARDGAMES_ERR_MEMORY;
    boardgames_rng rng = match->rng;
    const boardgames_status status =
        dice ? lcr_game_apply_roll(game, dice) : lcr_game_take_turn(game, &rng);
    if (status != BOARDGAMES_OK || !has_dice)
        return status;

    const bool is_drawn = !dice && !rng.draw;
    lcr_history_add_roll(&match->history, lcr_game_last_dice(game), is_drawn);
    match->rng_before[game->newest_roll] = match->rng;
    match->rng = rng;
    if (match->undoable_rolls < LCR_UNDO_ROLLS)
        match->undoable_rolls++;
    find_waiting_wild(match, lcr_game_last_turn(game)->transfers);
    return BOARDGAMES_OK;
}

boardgames_status lcr_match_undo(lcr_match *match)
{
    if (!match)
        return BOARDGAMES_ERR_ARGUMENT;
    if (match->undoable_rolls == 0)
        return BOARDGAMES_ERR_STATE;

    match->undoable_rolls--;
    match->history.count--;
    match->waiting = NULL;
    match->rng = match->rng_before[match->game->newest_roll];
    while (!lcr_game_last_dice(match->game)[0])
        lcr_game_undo(match->game);
    return lcr_game_undo(match->game);
}

/* The game is the match's own or a copy. The turn keeps its place in the ring. */
static boardgames_status play_again_robbing(lcr_game *game, const lcr_match *match, int seat)
{
    lcr_roll roll = *lcr_history_last_roll(&match->history);
    lcr_roll_add_victim(&roll, seat);
    lcr_game_undo(game);
    return lcr_roll_apply(&roll, game);
}

boardgames_status lcr_match_rob(lcr_match *match, int seat)
{
    if (match && !match->waiting)
        return BOARDGAMES_ERR_STATE;
    if (!lcr_match_can_rob(match, seat))
        return BOARDGAMES_ERR_ARGUMENT;
    const boardgames_status status = play_again_robbing(match->game, match, seat);
    lcr_roll_add_victim(lcr_history_last_roll(&match->history), seat);
    find_waiting_wild(match, match->waiting + 1);
    return status;
}

boardgames_status lcr_match_game_if_robbed(lcr_game **out, const lcr_match *match, int seat)
{
    const boardgames_status status = lcr_game_clone(out, match->game);
    return status == BOARDGAMES_OK ? play_again_robbing(*out, match, seat) : status;
}

boardgames_status lcr_match_replay(const lcr_match *match, lcr_match_visit_fn visit, void *context)
{
    if (!match || !visit)
        return BOARDGAMES_ERR_ARGUMENT;
    const uint64_t turns = lcr_game_turn_count(match->game);
    const uint64_t settled_turns = match->waiting ? turns - 1 : turns;
    return lcr_history_replay(&match->history, settled_turns, visit, context);
}
