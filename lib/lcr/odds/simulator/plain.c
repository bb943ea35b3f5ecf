#include "lcr/odds/simulator/plain.h"

#include "lcr/odds/simulator/lanes.h"

enum { DRAW_BITS = 16, DRAWS_PER_WORD = 4 };

typedef struct lane {
    const lcr_batch *batch;
    int index;
    /* A position that no vector can take has no one to keep step with, and wastes no draws. */
    bool keeps_step;
    boardgames_xoshiro stream;
    uint64_t spare_draws;
    int spare_count;
    int turns_since_poll;
} lane;

static uint64_t fair_word(boardgames_xoshiro *stream)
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

static uint16_t next_draw(lane *state)
{
    if (state->keeps_step) {
        const uint64_t even = fair_word(&state->stream);
        const uint64_t odd = fair_word(&state->stream);
        const int slot = state->index % LCR_LANES_PER_STREAM;
        return (uint16_t)((slot % 2 == 0 ? even : odd) >> DRAW_BITS * (slot / 2));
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

typedef enum roll_outcome { ROLL_PLAYED, ROLL_REFILLED, ROLL_REFUSED } roll_outcome;

/* For a seat with chips. */
typedef roll_outcome (*roll_player)(lcr_table *table, int seat, uint32_t draw);

static roll_outcome roll_by_the_rules(lcr_table *table, int seat, uint32_t draw)
{
    lcr_turn turn = {.seat = seat};
    for (int die = 0; die < LCR_MAX_DICE; die++)
        turn.dice[die] = lcr_face_letters(table->rules)[next_face(&draw)];
    turn.dice[lcr_dice_due(table->chips[seat])] = '\0';
    if (lcr_table_play(table, &turn, NULL, 0) != BOARDGAMES_OK)
        return ROLL_REFUSED;
    return turn.refilled ? ROLL_REFILLED : ROLL_PLAYED;
}

/* Dice are too random for branches to pay. */
static inline roll_outcome roll_standard_dice(lcr_table *table, int seat, uint32_t draw)
{
    _Static_assert(LCR_FACE_DOT == 3, "each face below the dots passes a chip: L, C or R");

    const int dice = lcr_dice_due(table->chips[seat]);
    int left = 0;
    int right = 0;
    int lost = 0;
    for (int die = 0; die < LCR_MAX_DICE; die++) {
        const uint32_t face = next_face(&draw);
        left += (die < dice) & (face == LCR_FACE_LEFT);
        right += (die < dice) & (face == LCR_FACE_RIGHT);
        lost += (die < dice) & (face < LCR_FACE_DOT);
    }
    lcr_table_add_chips(table, lcr_seat_before(seat, table->players), left);
    lcr_table_add_chips(table, lcr_seat_after(seat, table->players), right);
    lcr_table_add_chips(table, seat, -lost);
    table->pot += lost - left - right;
    table->is_won = table->holders == 1;
    return ROLL_PLAYED;
}

static bool may_go_on(lane *state, int turns)
{
    state->turns_since_poll += turns;
    if (state->turns_since_poll < LCR_TURNS_BETWEEN_POLLS)
        return true;
    state->turns_since_poll = 0;
    return boardgames_job_poll(state->batch->job, state->batch->worker) == BOARDGAMES_OK;
}

/* A table whose seats are the position's places. */
static inline lcr_table set_table(const lcr_position *position, int *chips)
{
    lcr_table table = {.chips = chips,
                       .players = position->players,
                       .rules = position->rules,
                       .pot = position->pot};
    for (int seat = 0; seat < table.players; seat++) {
        chips[seat] = 0;
        lcr_table_add_chips(&table, seat, lcr_position_chips(position, seat));
    }
    return table;
}

static inline bool play_game(lane *state, lcr_tally *tally, roll_player roll)
{
    const lcr_position *position = state->batch->position;
    lcr_table table = set_table(position, state->batch->chips);
    const int players = table.players;
    uint64_t rolls = 0;
    int turns_to_rest = 0;
    while (!table.is_won) {
        for (int seat = 0; seat < players; seat++) {
            if (table.chips[seat] > 0 && !table.is_won && turns_to_rest == 0) {
                const roll_outcome outcome = roll(&table, seat, next_draw(state));
                if (outcome == ROLL_REFUSED)
                    return false;
                turns_to_rest = outcome == ROLL_REFILLED && state->keeps_step ? players : 0;
                rolls++;
            } else if (state->keeps_step) {
                next_draw(state);
                turns_to_rest -= turns_to_rest > 0;
            }
        }
        if (position->patience > 0 && rolls >= (uint64_t)position->patience)
            table.pot = 0;
        if (!may_go_on(state, players))
            return false;
    }
    tally->wins[table.holder_seat_sum]++;
    return lcr_tally_length(tally, rolls);
}

static inline bool play_lane_by_lane(const lcr_batch *batch, lcr_tally *tally, roll_player roll)
{
    lane state = {.batch = batch, .keeps_step = lcr_lanes_can_take(batch->position)};
    for (; state.index < LCR_BATCH_LANES && state.index < batch->games; state.index++) {
        state.stream = lcr_batch_stream(batch, state.keeps_step ? state.index / LCR_LANES_PER_STREAM
                                                                : state.index);
        for (int games = lcr_batch_games_in_lane(batch, state.index); games > 0; games--)
            if (!play_game(&state, tally, roll))
                return false;
    }
    return true;
}

bool lcr_plain_play(const lcr_batch *batch, lcr_tally *tally)
{
    return play_lane_by_lane(batch, tally, roll_by_the_rules);
}

bool lcr_scalar_play(const lcr_batch *batch, lcr_tally *tally)
{
    return play_lane_by_lane(batch, tally, roll_standard_dice);
}
