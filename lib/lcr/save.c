/* A save is a snapshot. A load checks it by taking back the last turn and playing it again. */
#include "core/save_text.h"
#include "lcr/game.h"

enum { SAVE_VERSION = 1 };

size_t lcr_game_save(const lcr_game *game, char *buffer, size_t size)
{
    boardgames_writer writer = boardgames_writer_start(buffer, size);
    if (!game)
        return 0;

    boardgames_save_header(&writer, "lcr", SAVE_VERSION);
    boardgames_save_field(&writer, "players", (uint64_t)game->player_count);
    for (int seat = 0; seat < game->player_count; seat++) {
        boardgames_write_number(&writer, (uint64_t)game->players[seat].chips);
        /* Quoted, so that a space at either end survives an editor. */
        boardgames_write_text(&writer, " \"");
        boardgames_write_text(&writer, game->players[seat].name);
        boardgames_write_text(&writer, "\"\n");
    }
    boardgames_save_field(&writer, "pot", (uint64_t)game->pot);
    boardgames_save_field(&writer, "turns", game->turn_count);
    if (game->turn_count > 0) {
        boardgames_write_text(&writer, "last ");
        boardgames_write_number(&writer, (uint64_t)game->last_chips_before);
        boardgames_write_text(&writer, game->last_dice[0] ? " " : "");
        boardgames_write_text(&writer, game->last_dice);
        boardgames_write_char(&writer, '\n');
    }
    return boardgames_save_end(&writer);
}

static void read_players_and_pot(boardgames_reader *reader, lcr_game *game)
{
    const int players = boardgames_read_count(reader, "players", LCR_MAX_PLAYERS);
    int chips_allowed = players * LCR_MAX_CHIPS;
    for (int seat = 0; seat < players; seat++) {
        char name[LCR_MAX_NAME_BYTES + 1];
        const int chips = boardgames_read_int(reader, chips_allowed);
        boardgames_read_rest(reader, "\"", name, sizeof name);
        boardgames_read_newline(reader);
        boardgames_read_check(reader, lcr_game_add_player(game, name));
        if (reader->status != BOARDGAMES_OK)
            return;
        lcr_game_add_chips(game, seat, chips - LCR_STARTING_CHIPS);
        chips_allowed -= chips;
    }
    boardgames_read_word(reader, "pot");
    game->pot = boardgames_read_int(reader, chips_allowed);
    boardgames_read_newline(reader);
}

/* Whether the chips could lie like this after so many turns. */
static bool is_plausible(const lcr_game *game)
{
    for (int seat = 0; seat < game->player_count; seat++) {
        const int chips = game->players[seat].chips;
        if (chips < 0 || (game->turn_count == 0 && chips > LCR_MAX_CHIPS))
            return false;
    }
    const int least_turns = (game->pot + LCR_MAX_DICE - 1) / LCR_MAX_DICE;
    return game->pot >= 0 && game->turn_count >= (uint64_t)least_turns;
}

static void replay_last_turn(boardgames_reader *reader, lcr_game *game)
{
    char typed[LCR_MAX_NAME_BYTES + 1]; /* roomy, so that extra dice are damage and not a limit */
    char dice[LCR_MAX_DICE + 1];
    boardgames_read_word(reader, "last");
    const uint64_t chips_before = boardgames_read_number(reader);
    boardgames_read_rest(reader, "", typed, sizeof typed);
    boardgames_read_newline(reader);
    boardgames_read_require(reader, game->player_count >= 2 && lcr_parse_dice(dice, typed));
    if (reader->status != BOARDGAMES_OK)
        return;

    const int seat = lcr_game_last_seat(game);
    lcr_game_pass_chips(game, seat, dice, -1);
    game->turn_count--;
    boardgames_read_require(reader, is_plausible(game));
    boardgames_read_require(reader, (uint64_t)game->players[seat].chips == chips_before);
    boardgames_read_check(reader, lcr_game_apply_roll(game, dice));
}

boardgames_status lcr_game_load(lcr_game **out, const char *text, size_t length)
{
    if (out)
        *out = NULL;
    if (!out || !text)
        return BOARDGAMES_ERR_ARGUMENT;

    lcr_game *game = NULL;
    boardgames_status status = lcr_game_new(&game);
    if (status != BOARDGAMES_OK)
        return status;

    boardgames_reader reader = boardgames_read_header(text, length, "lcr", SAVE_VERSION);
    read_players_and_pot(&reader, game);
    game->turn_count = boardgames_read_field(&reader, "turns");
    if (game->turn_count > 0)
        replay_last_turn(&reader, game);
    else
        boardgames_read_require(&reader, is_plausible(game));

    status = boardgames_read_end(&reader);
    if (status == BOARDGAMES_OK)
        *out = game;
    else
        lcr_game_free(game);
    return status;
}
