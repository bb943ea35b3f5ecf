#include "lcr/players.h"

#include "console/text.h"

#include <string.h>

void complain_of_wild_limits(place where)
{
    complain_at(where, "Wild takes at most %d players and %d chips", LCR_WILD_MAX_PLAYERS,
                LCR_WILD_MAX_CHIPS);
}

static void explain_refusal(const lcr_game *game, const char *name, boardgames_status status,
                            place where)
{
    if (status == BOARDGAMES_ERR_ARGUMENT && strchr(name, '\t'))
        complain_at(where, "a name cannot hold a tab; keep to one column, or give --column");
    else if (status == BOARDGAMES_ERR_ARGUMENT)
        complain_at(where, "name %d must be printable UTF-8", lcr_game_player_count(game) + 1);
    else if (status != BOARDGAMES_ERR_LIMIT)
        complain_of_status(status, "add a player");
    else if (strlen(name) > LCR_MAX_NAME_BYTES)
        complain_at(where, "the name is too long: over %d bytes", LCR_MAX_NAME_BYTES);
    else if (lcr_game_rules(game) & LCR_RULE_WILD)
        complain_of_wild_limits(where);
    else
        complain_at(where, "too many players; the limit is %d", LCR_MAX_PLAYERS);
}

bool seat_player(seating seats, const char *name, place where)
{
    /* This comes first, since a player whose chips are refused could not be taken away again. */
    const int seat = lcr_game_player_count(seats.game);
    const bool is_wild = lcr_game_rules(seats.game) & LCR_RULE_WILD;
    if (is_wild && (seat + 1) * seats.chips > LCR_WILD_MAX_CHIPS) {
        complain_of_wild_limits(where);
        return false;
    }

    boardgames_status status = lcr_game_add_player(seats.game, name);
    if (status == BOARDGAMES_OK)
        status = lcr_game_set_chips(seats.game, seat, seats.chips);
    if (status != BOARDGAMES_OK)
        explain_refusal(seats.game, name, status, where);
    return status == BOARDGAMES_OK;
}

bool seat_operands(seating seats, char **names)
{
    if (!names[1]) {
        complain("LCR needs at least two players, not 1; put spaces between the names, or give a "
                 "file with --names or --load");
        return false;
    }
    for (; *names; names++) {
        text_trim(*names);
        if (!seat_player(seats, *names, NO_PLACE))
            return false;
    }
    return true;
}

bool has_enough_players(const lcr_game *game, place where)
{
    const int players = lcr_game_player_count(game);
    if (players < 2)
        complain_at(where, "LCR needs at least two players, not %d; give each name its own line",
                    players);
    return players >= 2;
}
