/* A history is played through the public calls, so a load cannot make an impossible match. */
#include "lcr/match.h"
#include "lcr/save.h"

#include <string.h>

/* Reads up to the game's end marker. NULL if the reader fails. */
static lcr_match *read_position(boardgames_reader *reader)
{
    const bool has_rng = boardgames_next_is_kind(reader, "rng");
    boardgames_rng rng = {0};
    if (has_rng) {
        rng = boardgames_rng_read(reader);
        boardgames_read_inner_end(reader);
    }
    lcr_game *game = lcr_game_read(reader);
    lcr_match *match = NULL;
    if (reader->status == BOARDGAMES_OK)
        boardgames_read_check(reader, lcr_match_new(&match, game, has_rng ? &rng : NULL));
    lcr_game_free(game);
    return match;
}

/* Plays the turns without dice that come next, but none past that count of turns. */
static void pass_chipless_seats(lcr_match *match, uint64_t most_turns)
{
    boardgames_status status = BOARDGAMES_OK;
    while (status == BOARDGAMES_OK && lcr_game_dice_due(match->game) == 0 &&
           lcr_game_turn_count(match->game) < most_turns)
        status = lcr_match_roll(match, "");
}

static void read_roll(boardgames_reader *reader, lcr_match *match, bool has_rng)
{
    const bool is_drawn = has_rng && boardgames_read_optional_word(reader, "drawn");
    if (!is_drawn)
        boardgames_read_word(reader, "given");
    char dice[LCR_MAX_DICE + 1];
    lcr_read_dice(reader, dice, lcr_game_rules(match->game));

    pass_chipless_seats(match, UINT64_MAX);
    boardgames_read_check(reader, lcr_match_roll(match, is_drawn ? NULL : dice));
    if (reader->status == BOARDGAMES_OK)
        boardgames_read_require(reader, strcmp(lcr_game_last_dice(match->game), dice) == 0);

    while (boardgames_read_optional_word(reader, "rob")) {
        const int seat = boardgames_read_int(reader, LCR_WILD_MAX_PLAYERS) - 1;
        boardgames_read_newline(reader);
        boardgames_read_check(reader, lcr_match_rob(match, seat));
    }
}

static lcr_match *read_history(boardgames_reader *reader)
{
    boardgames_read_header(reader, "match", LCR_MATCH_SAVE_VERSION);
    const bool has_rng = boardgames_next_is_kind(reader, "rng");
    lcr_match *match = read_position(reader);
    if (!match)
        return NULL;
    boardgames_read_inner_end(reader);

    const uint64_t rolls = boardgames_read_field(reader, "rolls");
    for (uint64_t i = 0; i < rolls && reader->status == BOARDGAMES_OK; i++)
        read_roll(reader, match, has_rng);
    const uint64_t turns = boardgames_read_field(reader, "turns");
    pass_chipless_seats(match, turns);
    boardgames_read_require(reader, lcr_game_turn_count(match->game) == turns);

    boardgames_read_word(reader, "undo");
    match->undoable_rolls = boardgames_read_int(reader, match->undoable_rolls);
    boardgames_read_newline(reader);
    return match;
}

boardgames_status lcr_match_load(lcr_match **out, const char *text, size_t length)
{
    if (out)
        *out = NULL;
    if (!out || !text)
        return BOARDGAMES_ERR_ARGUMENT;

    boardgames_reader reader = boardgames_reader_start(text, length);
    const bool has_history = boardgames_next_is_kind(&reader, "match");
    lcr_match *match = has_history ? read_history(&reader) : read_position(&reader);
    const boardgames_status status = boardgames_read_end(&reader);
    if (status == BOARDGAMES_OK)
        *out = match;
    else
        lcr_match_free(match);
    return status;
}
