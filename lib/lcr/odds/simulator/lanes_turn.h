/*
 * One turn in every lane: lcr_table_play() restated for vectors. `rules` is always a constant,
 * so each mix of them compiles to a loop of its own. A lane's truth is 1 or 0, unless named a mask.
 */
#ifndef BOARDGAMES_LCR_ODDS_LANES_TURN_H
#define BOARDGAMES_LCR_ODDS_LANES_TURN_H

#include "lcr/odds/simulator/lanes_dice.h"

_Static_assert(LCR_FACE_LEFT == 0 && LCR_FACE_CENTER == 1 && LCR_FACE_RIGHT == 2 &&
                   LCR_FACE_DOT == 3,
               "take_turn() tells the faces apart by counting down from the first dot");

typedef struct table_lanes {
    vector holders; /* 0 stops a lane until the round ends */
    vector round_rolls;
    vector overflow; /* in the top bits */
    /* Only under Wild. */
    vector pot;
    /* Only under dot-out. */
    vector is_won;
    vector turns_with_holders; /* in this round */
    vector turns_to_rest;
} table_lanes;

LANES_INLINE vector is_any(vector counts)
{
    return at_most(counts, all_lanes(1));
}

LANES_INLINE void receive(table_lanes *table, vector *seat, vector chips)
{
    table->holders += excess(is_any(chips), *seat);
    *seat += chips;
}

/*
 * Takes a chip from the first seat that has the most, with no branch. Each seat is capped at a bar,
 * which starts one chip below the most, and rises to that once a seat has been cut down.
 */
LANES_INLINE void cut_down(vector pair[2], vector *bar)
{
    const vector greater = at_least(pair[0], pair[1]);
    pair[1] = at_most(pair[1], at_least(pair[0], *bar));
    pair[0] = at_most(pair[0], *bar);
    *bar = at_least(greater, *bar);
}

/* Up to two Wilds rob the usual victims, and give the chips taken. Pairs halve the latency. */
LANES_INLINE vector rob(table_lanes *table, vector *opponents, int count, vector wilds)
{
    vector most = {0};
    vector second_most = {0};
    opponents[count] = all_lanes(0); /* fills an odd pair, in the place that the roller moves to */
    for (const vector *pair = opponents; pair < opponents + count; pair += 2) {
        const vector greater = at_least(pair[0], pair[1]);
        second_most = at_least(second_most, at_most(pair[0], pair[1]));
        second_most = at_least(second_most, at_most(most, greater));
        most = at_least(most, greater);
    }
    const vector first_take = is_any(at_most(wilds, most));
    vector first_bar = most - first_take;
    const vector most_left = at_least(first_bar, second_most);
    const vector second_take = at_most(wilds - first_take, is_any(most_left));
    vector second_bar = most_left - second_take;

    table->holders -= excess(first_take, first_bar) + excess(second_take, second_bar);
    for (vector *pair = opponents; pair < opponents + count; pair += 2) {
        cut_down(pair, &first_bar);
        cut_down(pair, &second_bar);
    }
    return first_take + second_take;
}

/* Gives the chips that the roller gains. */
LANES_INLINE vector play_wilds(table_lanes *table, vector *opponents, int count, vector wilds)
{
    const vector raid_mask = (vector)(wilds == LCR_MAX_DICE);
    const vector raided = table->pot & raid_mask;
    table->pot -= raided;
    return raided + rob(table, opponents, count, wilds & ~raid_mask);
}

/* The roller is seats[0], and moves to seats[players], so that its opponents are always a row. */
LANES_INLINE void take_turn(table_lanes *table, vector *seats, int players, dice rolled,
                            unsigned rules)
{
    vector chips = seats[0];
    vector in_play = excess(table->holders, all_lanes(1));
    if (rules & LCR_RULE_DOT_OUT) {
        in_play = excess(is_any(table->holders), table->turns_to_rest);
        table->turns_with_holders += is_any(table->holders);
        table->turns_to_rest = excess(table->turns_to_rest, all_lanes(1));
    }
    /* Under Wild all the chips fit in a lane, top bit included, until a refill finds otherwise. */
    if (!(rules & LCR_RULE_WILD))
        table->overflow |= chips;
    const vector hand = rules & LCR_RULE_WILD ? at_most(chips, all_lanes(LCR_MAX_DICE)) : chips;
    const vector in_hand = hand & (vector)(in_play != 0);

    /* Counting down from the first dot makes L 3, C 2, R 1, and a dot or a die not rolled 0. */
    vector sum = {0};
    vector lost = {0};
    vector to_left = {0};
    vector wilds = {0};
    for (int die = 0; die < LCR_MAX_DICE; die++) {
        const vector rolled_mask = (vector)((signed_vector)in_hand > (signed_lane_value)die);
        const vector value = excess(all_lanes(LCR_FACE_DOT), rolled.face[die]) & rolled_mask;
        sum += value;
        lost += is_any(value);
        to_left += excess(value, all_lanes(2));
        wilds -= (vector)(rolled.face[die] == LCR_FACE_DOT) & rolled_mask;
    }
    const vector to_right = lost + lost + to_left - sum;

    const vector has_rolled = is_any(in_hand);
    table->round_rolls += has_rolled;
    if (rules & LCR_RULE_DOT_OUT) {
        const vector wins = excess(has_rolled, lost | (table->holders - 1));
        table->is_won += wins;
        table->holders -= wins;
    }
    chips -= lost;
    table->holders -= excess(has_rolled, chips);
    receive(table, &seats[players - 1], to_left);
    receive(table, &seats[1], to_right);
    if (rules & LCR_RULE_WILD) {
        table->pot += lost - to_left - to_right;
        if (any_bit(wilds))
            chips += play_wilds(table, seats + 1, players - 1, wilds);
    }
    seats[players] = chips;
}

#endif
