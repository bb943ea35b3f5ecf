#include "lcr/turn.h"

static void add_to_everyone(lcr_table *table, int change)
{
    for (int seat = 0; seat < table->players; seat++)
        lcr_table_add_chips(table, seat, change);
}

static inline void add_to_seat_or_pot(lcr_table *table, int place, int change)
{
    if (place == LCR_POT)
        table->pot += change;
    else
        lcr_table_add_chips(table, place, change);
}

static inline void transfer_chips(lcr_table *table, lcr_turn *turn, int from, int to, int chips)
{
    add_to_seat_or_pot(table, from, -chips);
    add_to_seat_or_pot(table, to, chips);
    turn->transfers[turn->transfer_count++] = (lcr_transfer){from, to, chips};
}

int64_t lcr_table_chips_held(const lcr_table *table)
{
    int64_t chips = 0;
    for (int seat = 0; seat < table->players; seat++)
        chips += table->chips[seat];
    return chips;
}

bool lcr_table_can_play(const lcr_table *table)
{
    const int least_holders = table->rules & LCR_RULE_DOT_OUT ? 1 : 2;
    return table->players >= 2 && table->holders >= least_holders && !table->is_won;
}

int lcr_table_destination(const lcr_table *table, int seat, char die)
{
    if (die == 'C')
        return LCR_POT;
    const char forwards = table->rules & LCR_RULE_CLOCKWISE ? 'L' : 'R';
    return die == forwards ? lcr_seat_after(seat, table->players)
                           : lcr_seat_before(seat, table->players);
}

/* The richest opponent, and of several the first to play. */
static int usual_victim(const lcr_table *table, int roller)
{
    const int players = table->players;
    int victim = lcr_seat_after(roller, players);
    for (int seat = victim; seat != roller; seat = lcr_seat_after(seat, players))
        if (table->chips[seat] > table->chips[victim])
            victim = seat;
    return victim;
}

/* False if a chosen victim cannot be robbed, or no Wild is left to do it. */
static bool play_wilds(lcr_table *table, lcr_turn *turn, int wilds, const int *victims, int chosen)
{
    const int roller = turn->seat;
    if (wilds == LCR_MAX_DICE) {
        if (table->pot > 0)
            transfer_chips(table, turn, LCR_POT, roller, table->pot);
        return chosen == 0;
    }

    /* A Wild keeps its own chip, so the roller is one of the holders. */
    int robbed = 0;
    for (; robbed < wilds && table->holders > 1; robbed++) {
        const int victim = robbed < chosen ? victims[robbed] : usual_victim(table, roller);
        if (victim < 0 || victim >= table->players || victim == roller || table->chips[victim] == 0)
            return false;
        transfer_chips(table, turn, victim, roller, 1);
    }
    return chosen <= robbed;
}

boardgames_status lcr_table_play(lcr_table *table, lcr_turn *turn, const int *victims, int chosen)
{
    const int roller = turn->seat;
    turn->chips_before = table->chips[roller];
    const bool starts_alone = turn->chips_before > 0 && table->holders == 1;

    int wilds = 0;
    for (const char *die = turn->dice; *die; die++) {
        if (*die == 'W')
            wilds++;
        else if (*die != 'd')
            transfer_chips(table, turn, roller, lcr_table_destination(table, roller, *die), 1);
    }
    const bool passed_none = turn->transfer_count == 0;

    if (!play_wilds(table, turn, wilds, victims, chosen)) {
        lcr_table_take_back(table, turn);
        return BOARDGAMES_ERR_ARGUMENT;
    }

    if (table->holders == 0) { /* which only dot-out can come to */
        if (table->pot > LCR_MAX_CHIPS_IN_ALL - LCR_STARTING_CHIPS * table->players) {
            lcr_table_take_back(table, turn);
            return BOARDGAMES_ERR_LIMIT;
        }
        add_to_everyone(table, LCR_STARTING_CHIPS);
        turn->refilled = true;
    }

    table->is_won =
        table->rules & LCR_RULE_DOT_OUT ? starts_alone && passed_none : table->holders == 1;
    return BOARDGAMES_OK;
}

void lcr_table_take_back(lcr_table *table, const lcr_turn *turn)
{
    if (turn->refilled)
        add_to_everyone(table, -LCR_STARTING_CHIPS);
    for (int i = turn->transfer_count - 1; i >= 0; i--) {
        const lcr_transfer *moved = &turn->transfers[i];
        add_to_seat_or_pot(table, moved->to, -moved->chips);
        add_to_seat_or_pot(table, moved->from, moved->chips);
    }
    table->is_won = false;
}
