/* A roll is played whole, with the usual victims. Choosing a victim plays it again. */
#include "lcr/match.h"

#include "core/rng_fields.h"
#include "lcr/game.h"

#include <stdlib.h>
#include <string.h>

struct lcr_match {
    lcr_game *game;
    boardgames_rng rng;
    boardgames_rng rng_before[LCR_KEPT_ROLLS]; /* each of the game's kept rolls */
    int undoable_rolls;
    const lcr_transfer *waiting; /* among the last turn's, or NULL */
};

/* Takes the game over, even on failure. */
static boardgames_status adopt_game(lcr_match **out, lcr_game *game, boardgames_rng rng)
{
    *out = calloc(1, sizeof **out);
    if (!*out) {
        lcr_game_free(game);
        return BOARDGAMES_ERR_MEMORY;
    }
    (*out)->game = game;
    (*out)->rng = rng;
    return BOARDGAMES_OK;
}

boardgames_status lcr_match_new(lcr_match **out, const lcr_game *game, const boardgames_rng *rng)
{
    if (out)
        *out = NULL;
    if (!out || !rng)
        return BOARDGAMES_ERR_ARGUMENT;
    lcr_game *copy = NULL;
    const boardgames_status status = lcr_game_clone(&copy, game);
    return status == BOARDGAMES_OK ? adopt_game(out, copy, *rng) : status;
}

void lcr_match_free(lcr_match *match)
{
    if (match)
        lcr_game_free(match->game);
    free(match);
}

const lcr_game *lcr_match_game(const lcr_match *match)
{
    return match ? match->game : NULL;
}

int lcr_match_usual_victim(const lcr_match *match)
{
    return match && match->waiting ? match->waiting->from : -1;
}

int lcr_match_chips(const lcr_match *match, int seat)
{
    int chips = lcr_game_chips(lcr_match_game(match), seat);
    if (chips < 0 || !match->waiting)
        return chips;
    const lcr_turn *turn = lcr_game_last_turn(match->game);
    for (const lcr_transfer *moved = match->waiting; moved < turn->transfers + turn->transfer_count;
         moved++)
        chips += (moved->from == seat) - (moved->to == seat);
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
    boardgames_rng rng = match->rng;
    const boardgames_status status =
        dice ? lcr_game_apply_roll(game, dice) : lcr_game_take_turn(game, &rng);
    if (status == BOARDGAMES_OK && lcr_game_last_dice(game)[0]) {
        match->rng_before[game->newest_roll] = match->rng;
        match->rng = rng;
        match->undoable_rolls += match->undoable_rolls < LCR_UNDO_ROLLS;
        find_waiting_wild(match, lcr_game_last_turn(game)->transfers);
    }
    return status;
}

boardgames_status lcr_match_undo(lcr_match *match)
{
    if (!match)
        return BOARDGAMES_ERR_ARGUMENT;
    if (match->undoable_rolls == 0)
        return BOARDGAMES_ERR_STATE;

    match->undoable_rolls--;
    match->waiting = NULL;
    match->rng = match->rng_before[match->game->newest_roll];
    while (!lcr_game_last_dice(match->game)[0])
        lcr_game_undo(match->game);
    return lcr_game_undo(match->game);
}

/* The game is the match's own or a copy. The turn keeps its place in the ring. */
static boardgames_status replay_robbing(lcr_game *game, const lcr_match *match, int seat)
{
    const lcr_turn *last = lcr_game_last_turn(match->game);
    const lcr_turn turn = *last;
    int victims[LCR_MAX_DICE];
    int count = 0;
    for (const lcr_transfer *moved = last->transfers; moved < match->waiting; moved++)
        if (moved->to == turn.seat)
            victims[count++] = moved->from;
    victims[count++] = seat;
    lcr_game_undo(game);
    return lcr_game_apply_wild_roll(game, turn.dice, victims, count);
}

boardgames_status lcr_match_rob(lcr_match *match, int seat)
{
    if (!lcr_match_can_rob(match, seat))
        return match && !match->waiting ? BOARDGAMES_ERR_STATE : BOARDGAMES_ERR_ARGUMENT;
    const boardgames_status status = replay_robbing(match->game, match, seat);
    find_waiting_wild(match, match->waiting + 1);
    return status;
}

boardgames_status lcr_match_game_if_robbed(lcr_game **out, const lcr_match *match, int seat)
{
    const boardgames_status status = lcr_game_clone(out, match->game);
    return status == BOARDGAMES_OK ? replay_robbing(*out, match, seat) : status;
}

/* The game comes last, so that a file that was cut off never holds a whole one. */
static size_t save_rng_and_game(const boardgames_rng *rng, const lcr_game *game, char *buffer,
                                size_t size)
{
    const size_t length = boardgames_rng_save(rng, buffer, size);
    const bool has_room = buffer && length < size;
    return length + lcr_game_save(game, has_room ? buffer + length : NULL, size - length);
}

size_t lcr_match_save(const lcr_match *match, char *buffer, size_t size)
{
    if (!match || !match->waiting)
        return save_rng_and_game(match ? &match->rng : NULL, lcr_match_game(match), buffer, size);

    /* A save neither allocates nor changes the match, so the roll is taken back on the stack. */
    int chips[LCR_WILD_MAX_PLAYERS];
    lcr_game before = *match->game;
    before.table.chips =
        memcpy(chips, before.table.chips, (size_t)before.table.players * sizeof *chips);
    lcr_game_undo(&before);
    return save_rng_and_game(&match->rng_before[match->game->newest_roll], &before, buffer, size);
}

boardgames_status lcr_match_load(lcr_match **out, const char *text, size_t length)
{
    if (out)
        *out = NULL;
    if (!out || !text)
        return BOARDGAMES_ERR_ARGUMENT;

    boardgames_rng rng = {0};
    boardgames_reader reader =
        boardgames_read_header(text, length, "rng", BOARDGAMES_RNG_SAVE_VERSION);
    if (reader.status == BOARDGAMES_ERR_FORMAT) { /* no generator, so perhaps a game alone */
        uint64_t seed = 0;
        reader = (boardgames_reader){text, text + length, boardgames_system_seed(&seed), 0};
        rng.state = boardgames_xoshiro_seeded(seed);
    } else {
        rng = boardgames_rng_read(&reader);
        boardgames_read_word(&reader, "end");
        boardgames_read_newline(&reader);
    }

    lcr_game *game = NULL;
    if (reader.status == BOARDGAMES_OK)
        reader.status = lcr_game_load(&game, reader.next, (size_t)(reader.end - reader.next));
    return reader.status == BOARDGAMES_OK ? adopt_game(out, game, rng) : reader.status;
}
