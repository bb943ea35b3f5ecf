/* Players of a batch that take one game at a time, with the same counts as the lanes. */
#include "lcr/odds/simulator/lanes.h"

enum { DRAW_BITS = 16, DRAWS_PER_WORD = 4 };

typedef struct lane {
    const lcr_batch *batch;
    int index;
    int lane_bits; /* with 0 there is no vector to keep step with, so no draw is wasted */
    boardgames_xoshiro stream;
    uint64_t spare_draws;
    int spare_count;
    int turns_since_poll;
    bool is_outsize; /* the game in play */
} lane;

static inline uint64_t fair_word(boardgames_xoshiro *stream)
{
    for (;;) {
        const uint64_t word = boardgames_xoshiro_next(stream);
        bool is_fair = true;
        for (int i = 0; i < DRAWS_PER_WORD; i++)
            is_fair &= (uint16_t)((word >> DRAW_BITS * i) * LCR_ROLLS) >= LCR_UNFAIR_BELOW;
        if (is_fair)
            return word;
    }
}

static inline uint16_t next_draw(lane *state)
{
    if (state->lane_bits > 0) {
        const uint64_t even = fair_word(&state->stream);
        const uint64_t odd = state->lane_bits == 8 ? fair_word(&state->stream) : even;
        const int first_bit = state->index * state->lane_bits % 64;
        return (uint16_t)((state->index % 2 == 0 ? even : odd) >>
                          first_bit / DRAW_BITS * DRAW_BITS);
    }
    if (state->spare_count == 0) {
        state->spare_draws = fair_word(&state->stream);
        state->spare_count = DRAWS_PER_WORD;
    }
    return (uint16_t)(state->spare_draws >> DRAW_BITS * --state->spare_count);
}

/* Shifts the next die out of the top of a draw. */
static uint32_t next_face(uint32_t *draw)
{
    *draw = (uint16_t)*draw * (uint32_t)LCR_FACES;
    return *draw >> DRAW_BITS;
}

/* For a seat with chips. False if the game cannot go on. */
typedef bool (*roll_player)(lane *state, lcr_table *table, int seat);

static void follow_refill(lane *state, lcr_table *table)
{
    const lcr_position *position = state->batch->position;
    if (position->rules & LCR_RULE_WILD && table->pot > position->most_pot) {
        state->is_outsize = true;
        if (position->shortens_outsize)
            table->pot = position->most_pot;
    }
    for (int rest = 0; rest < table->players; rest++)
        next_draw(state);
}

static bool roll_by_the_rules(lane *state, lcr_table *table, int seat)
{
    uint32_t draw = next_draw(state);
    lcr_turn turn = {.seat = seat};
    for (int die = 0; die < LCR_MAX_DICE; die++)
        turn.dice[die] = lcr_face_letters(table->rules)[next_face(&draw)];
    turn.dice[lcr_dice_due(table->chips[seat])] = '\0';
    if (lcr_table_play(table, &turn, NULL, 0) != BOARDGAMES_OK)
        return false;
    if (turn.refilled)
        follow_refill(state, table);
    return true;
}

/* Dice are too random for branches to pay. */
static inline bool roll_standard_dice(lane *state, lcr_table *table, int seat)
{
    uint32_t draw = next_draw(state);
    int shown = 0; /* four bits for each face count the dice that show it */
    for (int die = 0; die < LCR_MAX_DICE; die++)
        shown += (die < table->chips[seat]) << 4 * next_face(&draw);
    const int left = shown >> 4 * LCR_FACE_LEFT & 0xF;
    const int center = shown >> 4 * LCR_FACE_CENTER & 0xF;
    const int right = shown >> 4 * LCR_FACE_RIGHT & 0xF;

    lcr_table_add_chips(table, seat, -(left + center + right));
    lcr_table_add_chips(table, lcr_seat_before(seat, table->players), left);
    lcr_table_add_chips(table, lcr_seat_after(seat, table->players), right);
    table->pot += center;
    table->is_won = table->holders == 1;
    return true;
}

static bool may_go_on(lane *state, int turns)
{
    state->turns_since_poll += turns;
    if (state->turns_since_poll < LCR_TURNS_BETWEEN_POLLS)
        return true;
    state->turns_since_poll = 0;
    return boardgames_job_poll(state->batch->job, state->batch->worker) == BOARDGAMES_OK;
}

/* False if it was stopped. */
static inline bool play_to_the_end(lane *state, lcr_table *table, roll_player roll, uint64_t *rolls)
{
    while (!table->is_won) {
        for (int seat = 0; seat < table->players; seat++) {
            if (table->chips[seat] > 0 && !table->is_won) {
                if (!roll(state, table, seat))
                    return false;
                ++*rolls;
            } else if (state->lane_bits > 0) {
                next_draw(state);
            }
        }
        if (!may_go_on(state, table->players))
            return false;
    }
    return true;
}

static inline bool play_game(lane *state, lcr_tally *tally, roll_player roll)
{
    /* The table's seats are the position's places. */
    const lcr_position *position = state->batch->position;
    const int players = position->players;
    int *chips = state->batch->chips;
    lcr_table table = {
        .chips = chips, .players = players, .rules = position->rules, .pot = position->pot};
    for (int seat = 0; seat < players; seat++) {
        chips[seat] = 0;
        lcr_table_add_chips(&table, seat, lcr_position_chips(position, seat));
    }

    uint64_t rolls = 0;
    state->is_outsize = false;
    const bool has_ended = play_to_the_end(state, &table, roll, &rolls);
    tally->outsize_games += state->is_outsize;
    if (!has_ended)
        return false;
    for (int seat = 0; seat < players; seat++)
        tally->wins[seat] += chips[seat] > 0;
    const bool was_shortened = state->is_outsize && position->shortens_outsize;
    return was_shortened || lcr_tally_length(tally, rolls);
}

static inline bool play_lane_by_lane(const lcr_batch *batch, lcr_tally *tally, roll_player roll)
{
    lane state = {.batch = batch, .lane_bits = lcr_lane_bits(batch->position)};
    for (; state.index < LCR_BATCH_LANES && state.index < batch->games; state.index++) {
        state.stream = lcr_batch_stream(
            batch, state.lane_bits > 0 ? state.index * state.lane_bits / 64 : state.index);
        for (int games = lcr_batch_games_in_lane(batch, state.index); games > 0; games--)
            if (!play_game(&state, tally, roll))
                return false;
    }
    return true;
}

bool lcr_reference_play(const lcr_batch *batch, lcr_tally *tally)
{
    return play_lane_by_lane(batch, tally, roll_by_the_rules);
}

bool lcr_quick_standard_play(const lcr_batch *batch, lcr_tally *tally)
{
    return play_lane_by_lane(batch, tally, roll_standard_dice);
}
