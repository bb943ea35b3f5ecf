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

/* Returns the change in the number of holders. Dice are too random for branches to pay. */
static int roll(int *chips, int players, int seat, uint32_t draw)
{
    const int dice = lcr_dice_due(chips[seat]);
    int left = 0;
    int right = 0;
    int lost = 0;
    for (int die = 0; die < LCR_MAX_DICE; die++) {
        draw = (uint16_t)draw * (uint32_t)LCR_FACES;
        const uint32_t face = draw >> DRAW_BITS;
        left += (die < dice) & (face == LCR_FACE_LEFT);
        right += (die < dice) & (face == LCR_FACE_RIGHT);
        lost += (die < dice) & (face < LCR_FACE_DOT);
    }
    int *neighbour = &chips[lcr_seat_before(seat, players)];
    int joined = (*neighbour == 0) & (left > 0);
    *neighbour += left;
    neighbour = &chips[lcr_seat_after(seat, players)];
    joined += (*neighbour == 0) & (right > 0);
    *neighbour += right;
    chips[seat] -= lost;
    return joined - (chips[seat] == 0);
}

static bool play_game(lane *state, lcr_batch_result *result, int *chips)
{
    const lcr_position *position = state->batch->position;
    const int players = position->players;
    for (int seat = 0; seat < players; seat++)
        chips[seat] = lcr_position_chips(position, seat);

    uint64_t rolls = 0;
    for (int holders = position->holders; holders > 1;) {
        for (int seat = 0; seat < players; seat++) {
            if (chips[seat] > 0 && holders > 1) {
                holders += roll(chips, players, seat, next_draw(state));
                rolls++;
            } else if (state->keeps_step) {
                next_draw(state);
            }
        }
        state->turns_since_poll += players;
        if (state->turns_since_poll >= LCR_TURNS_BETWEEN_POLLS) {
            state->turns_since_poll = 0;
            if (boardgames_job_poll(state->batch->job, state->batch->worker) != BOARDGAMES_OK)
                return false;
        }
    }

    for (int seat = 0; seat < players; seat++)
        result->wins[seat] += chips[seat] > 0;
    result->rolls += rolls;
    result->squared_rolls += rolls * rolls;
    return true;
}

bool lcr_plain_play(const lcr_batch *batch, lcr_batch_result *result, int *chips)
{
    lane state = {.batch = batch, .keeps_step = lcr_lanes_can_take(batch->position)};
    for (; state.index < LCR_BATCH_LANES && state.index < batch->games; state.index++) {
        state.stream = lcr_batch_stream(batch, state.keeps_step ? state.index / LCR_LANES_PER_STREAM
                                                                : state.index);
        for (int games = lcr_batch_games_in_lane(batch, state.index); games > 0; games--)
            if (!play_game(&state, result, chips))
                return false;
    }
    return true;
}
