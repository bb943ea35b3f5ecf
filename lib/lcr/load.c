/* A save is a snapshot. A load checks it by taking back the last turn and playing it again. */
#include "lcr/save.h"

#include <string.h>

static unsigned read_rules(boardgames_reader *reader)
{
    unsigned rules = 0;
    boardgames_read_word(reader, "rules");
    for (unsigned rule = 1; lcr_rule_name(rule); rule *= 2)
        rules |= boardgames_read_optional_word(reader, lcr_rule_name(rule)) ? rule : 0;
    boardgames_read_newline(reader);
    return rules;
}

static void read_players_and_pot(boardgames_reader *reader, lcr_game *game, unsigned rules)
{
    const int players = boardgames_read_count(
        reader, "players", rules & LCR_RULE_WILD ? LCR_WILD_MAX_PLAYERS : LCR_MAX_PLAYERS);
    int chips_allowed = LCR_MAX_CHIPS_IN_ALL;
    for (int seat = 0; seat < players; seat++) {
        char name[LCR_MAX_NAME_BYTES + 1];
        const int chips = boardgames_read_int(reader, chips_allowed);
        boardgames_read_rest(reader, "\"", name, sizeof name);
        boardgames_read_newline(reader);
        boardgames_read_check(reader, lcr_game_add_player(game, name));
        if (reader->status != BOARDGAMES_OK)
            return;
        lcr_table_add_chips(&game->table, seat, chips - LCR_STARTING_CHIPS);
        chips_allowed -= chips;
    }
    boardgames_read_word(reader, "pot");
    game->table.pot = boardgames_read_int(reader, chips_allowed);
    boardgames_read_newline(reader);
    game->table.rules = rules;
}

/* Requires that the chips could lie like this after so many turns. */
static void check_position(boardgames_reader *reader, const lcr_table *table, uint64_t turns)
{
    for (int seat = 0; seat < table->players; seat++) {
        const int chips = table->chips[seat];
        boardgames_read_require(reader, chips >= 0 && (turns > 0 || chips <= LCR_MAX_CHIPS));
    }
    const int64_t most_paid_in = LCR_MAX_DICE * (int64_t)(turns < INT32_MAX ? turns : INT32_MAX);
    boardgames_read_require(reader, table->pot >= 0 && table->pot <= most_paid_in);

    /* Dot-out adds chips, but only once all the others have been paid into the pot. */
    const int64_t all_chips = lcr_table_chips_held(table) + table->pot;
    if (table->rules & LCR_RULE_DOT_OUT && turns > 0 &&
        all_chips <= most_paid_in + LCR_STARTING_CHIPS * table->players)
        return;
    boardgames_read_require(reader, all_chips <= table->players * LCR_MAX_CHIPS);
    if (table->rules & LCR_RULE_WILD && all_chips > LCR_WILD_MAX_CHIPS)
        boardgames_read_check(reader, BOARDGAMES_ERR_LIMIT);
}

static void claim_transfer(boardgames_reader *reader, lcr_turn *turn, int from, int to, int chips)
{
    boardgames_read_require(reader, turn->transfer_count < LCR_MAX_DICE);
    if (reader->status == BOARDGAMES_OK)
        turn->transfers[turn->transfer_count++] = (lcr_transfer){from, to, chips};
}

void lcr_read_dice(boardgames_reader *reader, char dice[LCR_MAX_DICE + 1], unsigned rules)
{
    char typed[LCR_MAX_NAME_BYTES + 1]; /* roomy, so that extra dice are damage and not a limit */
    boardgames_read_rest(reader, "", typed, sizeof typed);
    boardgames_read_newline(reader);
    memset(dice, 0, LCR_MAX_DICE + 1);
    boardgames_read_require(reader, lcr_parse_dice(dice, typed, rules));
}

/* Fills in the turn as the save tells it, with its seat already set. Returns the victims' count. */
static int read_last_turn(boardgames_reader *reader, const lcr_table *table, lcr_turn *turn,
                          int victims[LCR_MAX_DICE])
{
    boardgames_read_word(reader, "last");
    turn->chips_before = boardgames_read_int(reader, LCR_MAX_CHIPS_IN_ALL);
    lcr_read_dice(reader, turn->dice, table->rules);
    for (const char *die = turn->dice; *die; die++)
        if (strchr("LCR", *die))
            claim_transfer(reader, turn, turn->seat, lcr_table_destination(table, turn->seat, *die),
                           1);

    int robbed = 0;
    while (robbed < LCR_MAX_DICE && boardgames_read_optional_word(reader, "robbed")) {
        victims[robbed] = boardgames_read_int(reader, table->players) - 1;
        boardgames_read_require(reader, victims[robbed] >= 0);
        claim_transfer(reader, turn, victims[robbed++], turn->seat, 1);
        boardgames_read_newline(reader);
    }
    if (boardgames_read_optional_word(reader, "took-pot")) {
        const int chips = boardgames_read_int(reader, table->chips[turn->seat]);
        claim_transfer(reader, turn, LCR_POT, turn->seat, chips);
        boardgames_read_newline(reader);
    }
    turn->refilled = boardgames_read_optional_word(reader, "refilled");
    if (turn->refilled)
        boardgames_read_newline(reader);
    return robbed;
}

static bool is_same_turn(const lcr_turn *one, const lcr_turn *other)
{
    return one->chips_before == other->chips_before && one->refilled == other->refilled &&
           one->transfer_count == other->transfer_count &&
           memcmp(one->transfers, other->transfers, sizeof one->transfers) == 0;
}

static void replay_last_turn(boardgames_reader *reader, lcr_game *game)
{
    boardgames_read_require(reader, game->table.players >= 2);
    if (reader->status != BOARDGAMES_OK)
        return;
    lcr_turn told = {.seat = lcr_game_last_seat(game)};
    int victims[LCR_MAX_DICE] = {0};
    const int robbed = read_last_turn(reader, &game->table, &told, victims);

    lcr_table_take_back(&game->table, &told);
    check_position(reader, &game->table, --game->turn_count);
    if (reader->status == BOARDGAMES_OK)
        boardgames_read_check(reader, lcr_game_apply_wild_roll(game, told.dice, victims, robbed));
    if (reader->status == BOARDGAMES_OK)
        boardgames_read_require(reader, is_same_turn(lcr_game_last_turn(game), &told));
    game->undo_floor = game->turn_count;
}

lcr_game *lcr_game_read(boardgames_reader *reader)
{
    const uint64_t version = boardgames_read_header(reader, "lcr", LCR_SAVE_WITH_RULES);
    lcr_game *game = NULL;
    boardgames_read_check(reader, lcr_game_new(&game));
    if (!game)
        return NULL;

    const unsigned rules = version == LCR_SAVE_WITH_RULES ? read_rules(reader) : 0;
    read_players_and_pot(reader, game, rules);
    game->turn_count = boardgames_read_field(reader, "turns");
    if (game->turn_count > 0)
        replay_last_turn(reader, game);
    else
        check_position(reader, &game->table, 0);
    return game;
}

boardgames_status lcr_game_load(lcr_game **out, const char *text, size_t length)
{
    if (out)
        *out = NULL;
    if (!out || !text)
        return BOARDGAMES_ERR_ARGUMENT;

    boardgames_reader reader = boardgames_reader_start(text, length);
    lcr_game *game = lcr_game_read(&reader);
    const boardgames_status status = boardgames_read_end(&reader);
    if (status == BOARDGAMES_OK)
        *out = game;
    else
        lcr_game_free(game);
    return status;
}
