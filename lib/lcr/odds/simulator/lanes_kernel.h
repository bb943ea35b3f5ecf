/*
 * The vector player, for any rules: define VECTOR_BITS, LANE_BITS and LANES_PLAY, then include it.
 *
 * Each lane is one game. All lanes go round the table together; one whose roller has no chips, or
 * whose game is over, rolls no dice. Between rounds, finished games are counted and started anew.
 */
#include "lcr/odds/simulator/lanes.h"

#if VECTOR_BITS <= LCR_BUILT_VECTOR_BITS
#include "lcr/odds/simulator/lanes_turn.h"

/* Rows of LCR_VECTORS_PER_SEAT in all, within the batch's scratch. */
typedef struct seat_lanes {
    vector *chips; /* two for each seat, since a round moves every seat up by `players` */
    vector *first_chips;
    vector *wins;
} seat_lanes;

/* A count in two halves for each lane. */
typedef struct roll_counts {
    vector low;
    vector high;
} roll_counts;

/* The games that a round finished, each as the bit of its lane's low byte. */
typedef struct finished_lanes {
    roll_counts rolls;
    uint64_t short_games; /* their lengths fit in that byte */
    uint64_t long_games;
} finished_lanes;

typedef struct game_lanes {
    table_lanes table;
    roll_counts rolls;
    vector games_left;
    vector first_holders;
    vector first_pot;
    /* Only under Wild with dot-out. */
    vector most_pot;
    bool shortens_outsize;
    uint64_t outsize_games; /* of those in play, each as the bit of its lane's low byte */
} game_lanes;

LANES_INLINE void count_rolls(game_lanes *games, vector over_mask, finished_lanes *finished)
{
    const vector low = games->rolls.low + games->table.round_rolls;
    const vector high = games->rolls.high - (vector)(low < games->table.round_rolls);
    const vector short_mask = (vector)((high | (low & ~all_lanes(UINT8_MAX))) == 0);
    finished->rolls = (roll_counts){low, high};
    finished->short_games = byte_bits(over_mask & short_mask & UINT8_MAX);
    finished->long_games = byte_bits(over_mask & UINT8_MAX) ^ finished->short_games;
    games->rolls = (roll_counts){low & ~over_mask, high & ~over_mask};
    games->table.round_rolls = all_lanes(0);
    games->table.overflow |= high;
}

/* This runs a round late, so that its branches need not wait for the dice. */
LANES_INLINE bool count_lengths(lcr_tally *tally, const finished_lanes *finished)
{
    const uint8_t *bytes = (const uint8_t *)&finished->rolls.low;
    /* Six at a time, adding 0 past the last, since how many there are is too random to predict. */
    const uint64_t last_byte = UINT64_C(1) << (VECTOR_BYTES - 1);
    for (uint64_t bits = finished->short_games; bits;)
        for (int i = 0; i < 6; i++, bits &= bits - 1)
            tally->short_games[bytes[__builtin_ctzll(bits | last_byte)]] += bits != 0;
    for (uint64_t bits = finished->long_games; bits; bits &= bits - 1) {
        const int lane = __builtin_ctzll(bits) / (LANE_BITS / 8);
        const uint64_t high = finished->rolls.high[lane];
        if (!lcr_tally_length(tally, high << LANE_BITS | finished->rolls.low[lane]))
            return false;
    }
    return true;
}

LANES_INLINE void begin_outsize_games(game_lanes *games, vector mask, lcr_tally *tally)
{
    const uint64_t outsize = byte_bits(mask & UINT8_MAX);
    for (uint64_t bits = outsize & ~games->outsize_games; bits; bits &= bits - 1)
        tally->outsize_games++;
    games->outsize_games |= outsize;
    if (games->shortens_outsize)
        games->table.pot = either(mask, games->most_pot, games->table.pot);
}

LANES_INLINE void end_outsize_games(game_lanes *games, finished_lanes *finished)
{
    const uint64_t ended = games->outsize_games & (finished->short_games | finished->long_games);
    games->outsize_games &= ~ended;
    if (games->shortens_outsize) {
        finished->short_games &= ~ended;
        finished->long_games &= ~ended;
    }
}

/* Wakes the lanes that ran out of chips, from the seat after their roller. Gives a seat's chips. */
LANES_INLINE vector refill(game_lanes *games, int players, lcr_tally *tally, unsigned rules)
{
    table_lanes *table = &games->table;
    const vector mask =
        (vector)(excess(is_any(games->games_left), table->holders | table->is_won) != 0);
    if (rules & LCR_RULE_WILD) {
        const vector too_many = mask & excess(table->pot, games->most_pot);
        if (__builtin_expect(any_bit(too_many), 0))
            begin_outsize_games(games, (vector)(too_many != 0), tally);
        const vector room = all_lanes(LANE_MAX - LCR_STARTING_CHIPS * players);
        table->overflow |= mask & (vector)(table->pot > room);
    }
    table->holders |= all_lanes(players) & mask;
    table->turns_to_rest = table->turns_with_holders & mask;
    table->turns_with_holders = table->is_won = all_lanes(0);
    return mask & LCR_STARTING_CHIPS;
}

LANES_INLINE void end_round(game_lanes *games, const seat_lanes *seats, int players,
                            finished_lanes *finished, lcr_tally *tally, unsigned rules)
{
    table_lanes *table = &games->table;
    const vector over_mask =
        (vector)((rules & LCR_RULE_DOT_OUT ? table->is_won : table->holders) == 1);
    const vector is_over = over_mask & 1;
    const vector fresh =
        rules & LCR_RULE_DOT_OUT ? refill(games, players, tally, rules) : all_lanes(0);
    count_rolls(games, over_mask, finished);
    if (rules == LCR_WILD_DOT_OUT && __builtin_expect(games->outsize_games != 0, 0))
        end_outsize_games(games, finished);
    for (int seat = 0; seat < players; seat++) {
        const vector chips = seats->chips[players + seat];
        seats->wins[seat] += at_most(chips, is_over);
        seats->chips[seat] = either(over_mask, seats->first_chips[seat], chips | fresh);
    }
    games->games_left -= is_over;
    table->holders =
        either(over_mask, games->first_holders & (vector)(games->games_left != 0), table->holders);
    table->pot = either(over_mask, games->first_pot, table->pot);
}

LANES_INLINE game_lanes start_lanes(const seat_lanes *seats, const lcr_batch *batch, int first_lane)
{
    const lcr_position *position = batch->position;
    for (int seat = 0; seat < position->players; seat++) {
        seats->chips[seat] = seats->first_chips[seat] =
            all_lanes(lcr_position_chips(position, seat));
        seats->wins[seat] = all_lanes(0);
    }
    lane_value games_left[LANES];
    for (int lane = 0; lane < LANES; lane++)
        games_left[lane] = (lane_value)lcr_batch_games_in_lane(batch, first_lane + lane);

    game_lanes games = {
        .first_holders = all_lanes(position->holders),
        .first_pot = all_lanes(position->pot),
        .most_pot = all_lanes(position->most_pot < LANE_MAX ? position->most_pot : LANE_MAX),
        .shortens_outsize = position->shortens_outsize,
    };
    __builtin_memcpy(&games.games_left, games_left, VECTOR_BYTES);
    games.table.holders = games.first_holders & (vector)(games.games_left != 0);
    games.table.pot = games.first_pot;
    return games;
}

LANES_INLINE void add_wins(lcr_tally *tally, const seat_lanes *seats, int players)
{
    for (int seat = 0; seat < players; seat++) {
        uint32_t wins = 0;
        for (int lane = 0; lane < LANES; lane++)
            wins += seats->wins[seat][lane];
        tally->wins[seat] += wins;
    }
}

LANES_INLINE bool play_lanes(const lcr_batch *batch, lcr_tally *tally, const seat_lanes *seats,
                             int first_lane, unsigned rules)
{
    const int players = batch->position->players;
    streams state = start_streams(batch, first_lane);
    game_lanes games = start_lanes(seats, batch, first_lane);
    finished_lanes finished = {0};

    for (;;) {
        for (int turns = 0; turns < LCR_TURNS_BETWEEN_POLLS && any_bit(games.table.holders);
             turns += players) {
            for (vector *roller = seats->chips; roller < seats->chips + players; roller++)
                take_turn(&games.table, roller, players, roll_dice(&state), rules);
            if (!count_lengths(tally, &finished))
                return false;
            end_round(&games, seats, players, &finished, tally, rules);
        }
        if (any_bit(games.table.overflow >> (LANE_BITS - 1)))
            return false;
        if (!any_bit(games.table.holders))
            break;
        if (boardgames_job_poll(batch->job, batch->worker) != BOARDGAMES_OK)
            return false;
    }
    add_wins(tally, seats, players);
    return count_lengths(tally, &finished);
}

LANES_TARGET bool LANES_PLAY(const lcr_batch *batch, lcr_tally *tally)
{
    const unsigned rules = batch->position->rules;
    const size_t players = (size_t)batch->position->players;
    vector *rows = batch->seat_lanes;
    const seat_lanes seats = {rows, rows + 2 * players, rows + 3 * players};
    bool is_whole = true;
    for (int lane = 0; is_whole && lane < LCR_BATCH_LANES && lane < batch->games; lane += LANES)
        if (rules == LCR_STANDARD_RULES)
            is_whole = play_lanes(batch, tally, &seats, lane, LCR_STANDARD_RULES);
        else if (rules == LCR_RULE_WILD)
            is_whole = play_lanes(batch, tally, &seats, lane, LCR_RULE_WILD);
        else if (rules == LCR_RULE_DOT_OUT)
            is_whole = play_lanes(batch, tally, &seats, lane, LCR_RULE_DOT_OUT);
        else
            is_whole = play_lanes(batch, tally, &seats, lane, LCR_WILD_DOT_OUT);
    return is_whole;
}

#endif
