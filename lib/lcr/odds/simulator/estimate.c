/* What a simulation will cost, from the position alone, so that it is the same on every machine. */
#include "lcr/odds/simulator/simulate.h"

#include "core/min_max.h"
#include "lcr/odds/simulator/lanes.h"

#include <math.h>

/* In nanoseconds. A turn with no dice costs about as much as any turn in a byte lane: one. */
static const double scalar_roll_cost = 20;
static const double plain_roll_cost = 60;
static const double victim_search_cost = 1.0 / 30; /* for each seat, in a turn of a lane */

/* A lead of more than this many chips hardly lengthens a game: the others run out first. */
enum { LEAD_THAT_COUNTS = 10 };

/* Under Wild, about this many chips reach the pot between one WWW and the next. */
static const double chips_between_raids = 130;
/* A pot that outlasts more raids would only overflow the estimate, which is huge by then. */
static const double most_raids = 100;

/* Under dot-out, this share of the endings leaves nobody with chips. */
static const double refill_chance = 0.2;
enum { LIKELY_REFILLS = 4 };

/* The nanoseconds that it takes to play until one holder is left. */
static double cost_to_last_holder(const lcr_position *position, double pot, int lane_bits)
{
    const int most =
        boardgames_min(position->most_chips, position->second_most_chips + LEAD_THAT_COUNTS);
    const double chips = position->total_chips - (position->most_chips - most);

    /* A full hand loses half a chip a round. After that, the chips halve about every four. */
    double rounds = 2 * most;
    for (int holders = position->holders; holders > 1; holders /= 2)
        rounds += 4;
    const double turns = rounds * position->players;
    const double rolls = 2 * chips + 5 * position->holders;
    const double lane_cost = turns * lane_bits / 8;
    if (!(position->rules & LCR_RULE_WILD)) {
        const bool is_standard = position->rules == LCR_STANDARD_RULES;
        return lane_bits > 0 ? lane_cost
                             : turns + rolls * (is_standard ? scalar_roll_cost : plain_roll_cost);
    }

    /* The chips have to reach the pot without a WWW, which brings them all back. */
    const double held = chips / chips_between_raids;
    const double tries =
        -expm1(-held) / held * exp(fmin(held + pot / chips_between_raids, most_raids));
    return tries * (lane_bits > 0 ? lane_cost * (1 + position->players * victim_search_cost)
                                  : turns + rolls * (plain_roll_cost + position->players));
}

static double cost_of_game(const lcr_position *position, int lane_bits)
{
    double pot = position->pot;
    double cost = cost_to_last_holder(position, pot, lane_bits);
    if (!(position->rules & LCR_RULE_DOT_OUT))
        return cost;

    lcr_position refilled = *position;
    refilled.holders = position->players;
    refilled.total_chips = LCR_STARTING_CHIPS * position->players;
    refilled.most_chips = refilled.second_most_chips = LCR_STARTING_CHIPS;
    pot += position->total_chips;
    for (int refills = 1; refills <= LIKELY_REFILLS; refills++) {
        if (position->shortens_outsize)
            pot = fmin(pot, position->most_pot);
        cost += pow(refill_chance, refills) * cost_to_last_holder(&refilled, pot, lane_bits);
        pot += refilled.total_chips;
    }
    return cost;
}

uint64_t lcr_estimate_games(const lcr_position *position, double seconds, bool has_vectors)
{
    const int lane_bits = has_vectors ? lcr_lane_bits(position) : 0;
    /* Whole numbers, so that a machine's way of rounding cannot tip the count. */
    const uint64_t cost = (uint64_t)fmin(cost_of_game(position, lane_bits), 1e18);
    const uint64_t games = (uint64_t)llround(seconds * 1e9) / cost;
    uint64_t round_number = 1;
    while (round_number <= games / 10)
        round_number *= 10;
    return games > 0 ? games - games % round_number : 1;
}
