#include "lcr/odds/position.h"

#include "core/min_max.h"

lcr_position lcr_position_of(const lcr_game *game)
{
    const lcr_table *table = &game->table;
    lcr_position position = {
        .chips = table->chips,
        .players = table->players,
        .roller = table->is_won ? 0 : lcr_game_next_seat(game),
        .holders = table->holders,
        .total_chips = (int)lcr_table_chips_held(table),
        .rules = table->rules & ~(unsigned)LCR_RULE_CLOCKWISE,
        .pot = table->rules & LCR_RULE_WILD ? table->pot : 0,
        .most_pot = LCR_MAX_CHIPS_IN_ALL,
        .winner = lcr_game_winner(game),
    };
    for (int seat = 0; seat < table->players; seat++) {
        const int lesser = boardgames_min(position.most_chips, table->chips[seat]);
        position.most_chips = boardgames_max(position.most_chips, table->chips[seat]);
        position.second_most_chips = boardgames_max(position.second_most_chips, lesser);
    }
    return position;
}
