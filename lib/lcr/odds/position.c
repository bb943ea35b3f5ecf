#include "lcr/odds/position.h"

lcr_position lcr_position_of(const lcr_game *game)
{
    lcr_position position = {
        .game = game,
        .players = game->table.players,
        .roller = lcr_game_next_seat(game),
        .holders = game->table.holders,
    };
    for (int seat = 0; seat < game->table.players; seat++) {
        const int chips = game->table.chips[seat];
        position.total_chips += chips;
        position.most_chips = chips > position.most_chips ? chips : position.most_chips;
    }
    return position;
}

uint64_t lcr_position_turns(const lcr_position *position)
{
    /* A full hand loses half a chip a round. After that, the chips halve about every four. */
    uint64_t rounds = 2 * (uint64_t)position->most_chips;
    for (int holders = position->holders; holders > 1; holders /= 2)
        rounds += 4;
    return rounds * (uint64_t)position->players;
}
