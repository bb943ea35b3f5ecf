/* What a turn does to the chips, under any rules. Play, saves and the odds all come here. */
#ifndef BOARDGAMES_LCR_TURN_H
#define BOARDGAMES_LCR_TURN_H

#include "lcr/rules.h"

/* Dot-out brings in new chips. This keeps every count well within an int. */
enum { LCR_MAX_CHIPS_IN_ALL = 2000000000 };

typedef struct lcr_table {
    int *chips; /* by seat */
    int players;
    unsigned rules;
    int pot;
    /* These two make the winner check take constant time: one holder's seat is the whole sum. */
    int holders;
    int64_t holder_seat_sum;
    bool is_won;
} lcr_table;

/* Between two seats, or a seat and LCR_POT. */
typedef struct lcr_transfer {
    int from;
    int to;
    int chips;
} lcr_transfer;

typedef struct lcr_turn {
    int seat;
    char dice[LCR_MAX_DICE + 1];
    int chips_before;
    int transfer_count;
    lcr_transfer transfers[LCR_MAX_DICE];
    bool refilled; /* after the transfers, every seat took new chips */
} lcr_turn;

/* The only way that a seat's chips change. The change may be negative. */
static inline void lcr_table_add_chips(lcr_table *table, int seat, int change)
{
    int *chips = &table->chips[seat];
    const int joined = (*chips + change > 0) - (*chips > 0);
    *chips += change;
    table->holders += joined;
    table->holder_seat_sum += (int64_t)joined * seat;
}

/* Not counting the pot. */
int64_t lcr_table_chips_held(const lcr_table *table);

bool lcr_table_can_play(const lcr_table *table);

/* Where an L, C or R sends a chip from this seat. */
int lcr_table_destination(const lcr_table *table, int seat, char die);

/*
 * Plays a turn that is zero but for its seat and the dice due, and fills in the rest. The first
 * `chosen` Wilds rob `victims`. A failure leaves the table as it was.
 */
boardgames_status lcr_table_play(lcr_table *table, lcr_turn *turn, const int *victims, int chosen);

void lcr_table_take_back(lcr_table *table, const lcr_turn *turn);

#endif
