/*
 * The vector player, for any width: define LANES and LANES_PLAY, then include this file.
 *
 * Each byte is one game. All lanes go round the table together; one whose roller has no chips, or
 * whose game is over, rolls no dice. Between rounds, finished games are counted and started anew.
 */
#include "lcr/odds/simulator/lanes_dice.h"

_Static_assert(LCR_FACE_LEFT == 0 && LCR_FACE_CENTER == 1 && LCR_FACE_RIGHT == 2 &&
                   LCR_FACE_DOT == 3,
               "take_turn() tells the faces apart by counting down from the first dot");

typedef struct seat_lanes {
    vector8 chips;
    vector8 first_chips;
    vector8 wins;
} seat_lanes;

/* A count in two bytes for each lane. */
typedef struct roll_counts {
    vector8 low;
    vector8 high;
} roll_counts;

/* The games that a round finished, as one bit for each lane. Short ones fit in the low byte. */
typedef struct finished_lanes {
    roll_counts rolls;
    uint64_t short_games;
    uint64_t long_games;
} finished_lanes;

typedef struct game_lanes {
    streams streams;
    vector8 holders; /* 0 in a lane that has played all its games */
    vector8 games_left;
    vector8 round_rolls;
    roll_counts rolls;
    vector8 overflow; /* in the top bits */
} game_lanes;

LANES_INLINE void receive(game_lanes *games, seat_lanes *seat, vector8 chips)
{
    games->holders += excess(at_most(chips, all_lanes(1)), seat->chips);
    seat->chips += chips;
}

LANES_INLINE void take_turn(game_lanes *games, seat_lanes *left, seat_lanes *roller,
                            seat_lanes *right)
{
    const dice rolled = roll_dice(&games->streams);
    const vector8 chips = roller->chips;
    const vector8 in_hand = chips & (vector8)(excess(games->holders, all_lanes(1)) != 0);

    /* Counting down from the first dot makes L 3, C 2, R 1, and a dot or a die not rolled 0. */
    vector8 sum = {0};
    vector8 lost = {0};
    vector8 to_left = {0};
    for (int die = 0; die < LCR_MAX_DICE; die++) {
        const vector8 is_rolled = (vector8)((signed_vector8)in_hand > (int8_t)die);
        const vector8 value = excess(all_lanes(LCR_FACE_DOT), rolled.face[die]) & is_rolled;
        sum += value;
        lost += at_most(value, all_lanes(1));
        to_left += excess(value, all_lanes(2));
    }

    const vector8 has_rolled = at_most(in_hand, all_lanes(1));
    games->round_rolls += has_rolled;
    games->overflow |= chips;
    games->holders -= excess(has_rolled, chips - lost);
    roller->chips = chips - lost;
    receive(games, left, to_left);
    receive(games, right, lost + lost + to_left - sum);
}

LANES_INLINE void end_round(game_lanes *games, vector8 is_over, finished_lanes *finished)
{
    const vector8 low = games->rolls.low + games->round_rolls;
    const vector8 high = games->rolls.high - (vector8)(low < games->round_rolls);
    finished->rolls = (roll_counts){low, high};
    finished->short_games = lane_bits(is_over & (vector8)(high == 0));
    finished->long_games = lane_bits(is_over) ^ finished->short_games;
    games->rolls = (roll_counts){low & ~is_over, high & ~is_over};
    games->round_rolls = all_lanes(0);
    games->overflow |= high;
}

/* This runs a round late, so that its branches need not wait for the dice. */
LANES_INLINE bool count_lengths(lcr_tally *tally, const finished_lanes *finished)
{
    const uint8_t *low = (const uint8_t *)&finished->rolls.low;
    const uint8_t *high = (const uint8_t *)&finished->rolls.high;
    /* Six at a time, adding 0 past the last, since how many there are is too random to predict. */
    const uint64_t last_lane = UINT64_C(1) << (LANES - 1);
    for (uint64_t bits = finished->short_games; bits;)
        for (int i = 0; i < 6; i++, bits &= bits - 1)
            tally->short_games[low[__builtin_ctzll(bits | last_lane)]] += bits != 0;
    for (uint64_t bits = finished->long_games; bits; bits &= bits - 1) {
        const int lane = __builtin_ctzll(bits);
        if (!lcr_tally_length(tally, (uint64_t)high[lane] << 8 | low[lane]))
            return false;
    }
    return true;
}

LANES_INLINE void restart_finished(game_lanes *games, seat_lanes *seats, int players,
                                   vector8 first_holders, finished_lanes *finished)
{
    const vector8 is_over = (vector8)(games->holders == 1);
    const vector8 one_if_over = is_over & 1;
    end_round(games, is_over, finished);
    for (seat_lanes *seat = seats; seat < seats + players; seat++) {
        seat->wins += at_most(seat->chips, one_if_over);
        seat->chips = (seat->chips & ~is_over) | (seat->first_chips & is_over);
    }
    games->games_left -= one_if_over;
    games->holders += (first_holders & is_over & (vector8)(games->games_left != 0)) - one_if_over;
}

LANES_INLINE void start_lanes(game_lanes *games, seat_lanes *seats, const lcr_batch *batch,
                              int first_lane)
{
    uint64_t words[BOARDGAMES_XOSHIRO_WORDS][LANES / LCR_LANES_PER_STREAM];
    for (int i = 0; i < LANES / LCR_LANES_PER_STREAM; i++) {
        const boardgames_xoshiro stream =
            lcr_batch_stream(batch, first_lane / LCR_LANES_PER_STREAM + i);
        for (int word = 0; word < BOARDGAMES_XOSHIRO_WORDS; word++)
            words[word][i] = stream.word[word];
    }
    uint8_t games_left[LANES];
    for (int lane = 0; lane < LANES; lane++)
        games_left[lane] = (uint8_t)lcr_batch_games_in_lane(batch, first_lane + lane);

    /* Copied whole, since indexing a vector would keep it out of the registers. */
    for (int word = 0; word < BOARDGAMES_XOSHIRO_WORDS; word++)
        __builtin_memcpy(&games->streams.word[word], words[word], LANES);
    __builtin_memcpy(&games->games_left, games_left, LANES);
    games->holders = all_lanes(batch->position->holders) & (vector8)(games->games_left != 0);
    for (int seat = 0; seat < batch->position->players; seat++) {
        const vector8 chips = all_lanes(lcr_position_chips(batch->position, seat));
        seats[seat] = (seat_lanes){.chips = chips, .first_chips = chips};
    }
}

LANES_INLINE void add_wins(lcr_tally *tally, const seat_lanes *seats, int players)
{
    for (int seat = 0; seat < players; seat++) {
        uint32_t wins = 0;
        for (int lane = 0; lane < LANES; lane++)
            wins += seats[seat].wins[lane];
        tally->wins[seat] += wins;
    }
}

LANES_TARGET static bool play_lanes(const lcr_batch *batch, lcr_tally *tally, int first_lane)
{
    const int players = batch->position->players;
    const vector8 first_holders = all_lanes(batch->position->holders);
    seat_lanes seats[LCR_LANES_MAX_PLAYERS];
    seat_lanes *const last = &seats[players - 1];
    game_lanes games = {0};
    finished_lanes finished = {0};
    start_lanes(&games, seats, batch, first_lane);

    for (;;) {
        for (int turns = 0; turns < LCR_TURNS_BETWEEN_POLLS && any_bit(games.holders);
             turns += players) {
            for (seat_lanes *left = last, *roller = seats; roller <= last; left = roller++)
                take_turn(&games, left, roller, roller == last ? seats : roller + 1);
            if (!count_lengths(tally, &finished))
                return false;
            restart_finished(&games, seats, players, first_holders, &finished);
        }
        if (any_bit(games.overflow & 0x80))
            return false;
        if (!any_bit(games.holders))
            break;
        if (boardgames_job_poll(batch->job, batch->worker) != BOARDGAMES_OK)
            return false;
    }
    add_wins(tally, seats, players);
    return count_lengths(tally, &finished);
}

bool LANES_PLAY(const lcr_batch *batch, lcr_tally *tally)
{
    for (int lane = 0; lane < LCR_BATCH_LANES && lane < batch->games; lane += LANES)
        if (!play_lanes(batch, tally, lane))
            return false;
    return true;
}
