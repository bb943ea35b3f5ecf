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

/* For a seat with chips. False if the game cannot go on. */
typedef bool (*roll_player)(lcr_table *table, int seat, uint32_t draw);

static bool roll_by_the_rules(lcr_table *table, int seat, uint32_t draw)
{
    lcr_turn turn = {.seat = seat};
    for (int die = 0; die < LCR_MAX_DICE; die++)
        turn.dice[die] = lcr_face_letters(table->rules)[next_face(&draw)];
    turn.dice[lcr_dice_due(table->chips[seat])] = '\0';
    return lcr_table_play(table, &turn, NULL, 0) == BOARDGAMES_OK;
}

/* Dice are too random for branches to pay. */
static inline bool roll_standard_dice(lcr_table *table, int seat, uint32_t draw)
{
    _Static_assert(LCR_FACE_DOT == 3, "each face below the dots passes a chip: L, C or R");

    int *chips = table->chips;
    const int dice = lcr_dice_due(chips[seat]);
    int left = 0;
    int right = 0;
    int lost = 0;
    for (int die = 0; die < LCR_MAX_DICE; die++) {
        const uint32_t face = next_face(&draw);
        left += (die < dice) & (face == LCR_FACE_LEFT);
        right += (die < dice) & (face == LCR_FACE_RIGHT);
        lost += (die < dice) & (face < LCR_FACE_DOT);
    }
    int *neighbour = &chips[lcr_seat_before(seat, table->players)];
    int joined = (*neighbour == 0) & (left > 0);
    *neighbour += left;
    neighbour = &chips[lcr_seat_after(seat, table->players)];
    joined += (*neighbour == 0) & (right > 0);
    *neighbour += right;
    chips[seat] -= lost;
    table->holders += joined - (chips[seat] == 0);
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

static inline bool play_game(lane *state, lcr_tally *tally, roll_player roll)
{
    /* The seats are turned so that the first rolls, which leaves holder_seat_sum meaningless. */
    const lcr_position *position = state->batch->position;
    const int players = position->players;
    lcr_table table = *position->table;
    int *chips = table.chips = state->batch->chips;
    for (int seat = 0; seat < players; seat++)
        chips[seat] = lcr_position_chips(position, seat);

    uint64_t rolls = 0;
    while (!table.is_won) {
        for (int seat = 0; seat < players; seat++) {
            if (chips[seat] > 0 && !table.is_won) {
                if (!roll(&table, seat, next_draw(state)))
                    return false;
                rolls++;
            } else if (state->keeps_step) {
                next_draw(state);
            }
        }
        if (!may_go_on(state, players))
            return false;
    }

    for (int seat = 0; seat < players; seat++)
        tally->wins[seat] += chips[seat] > 0;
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
