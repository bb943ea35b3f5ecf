/*
 * Follows the probability of the first position forwards. Chips never leave the pot, so it drains
 * one level after another: turn by turn round the table, until none is left on the level. What
 * came back to the first roller each time, added up, is the expected number of visits. One more
 * round from there meets every visit, and collects the wins, the rolls and what goes lower.
 *
 * Each visit also carries the rolls up to it. Their sum is the expected value of
 * 1 + 2 + ... + length, which gives the variance.
 */
#include "lcr/odds/exact/exact.h"

#include "core/allocator.h"
#include "lcr/odds/exact/workspace.h"

#include <math.h>
#include <string.h>

/* The probability that all the levels together may leave undrained. */
static const double tolerance = 1e-12;
/* Cut off well before they become denormal numbers, which are slow. */
static const double negligible = 1e-100;

typedef struct exact_run {
    lcr_workspace *space;
    boardgames_job *job;
    lcr_odds *odds;
    double triangular_rolls;
    double positions_done;
    double all_positions;
} exact_run;

static double position_count(const lcr_position *position)
{
    return lcr_level_size(position->players + 1, position->total_chips); /* the pot as a seat */
}

uint64_t lcr_exact_bytes(const lcr_position *position)
{
    if (position->rules != LCR_STANDARD_RULES || position_count(position) > LCR_ODDS_MAX_POSITIONS)
        return UINT64_MAX;
    return (uint64_t)lcr_workspace_bytes(position->players, position->total_chips);
}

double lcr_exact_seconds(const lcr_position *position)
{
    /* A die keeps its chip out of the pot five times in six, so draining takes about 200 dice. */
    const double players = position->players;
    const double turns = players * (4 + 200 / fmin(position->total_chips, 2 * players));
    const double seconds_per_position = players < 6 ? 40e-9 : 10e-9; /* short rows cost more */
    return position_count(position) * turns * seconds_per_position;
}

static lcr_live_level *live_level(const exact_run *state, int chips)
{
    return &state->space->live[chips % LCR_LIVE_LEVELS];
}

static double *inflow_plane(const lcr_live_level *live, int plane)
{
    return live->inflow + (size_t)plane * live->level.size;
}

/* The rolls are the same whoever is to roll, so they all join with the first roller. */
static void take_inflow(lcr_weight *moving, const lcr_live_level *live, int roller)
{
    const double *chances = inflow_plane(live, roller);
    const double *rolls = inflow_plane(live, live->level.ways->players);
    for (size_t i = 0; i < live->level.size; i++) {
        moving[i].chance += chances[i];
        moving[i].rolls += roller == 0 ? rolls[i] : 0;
    }
}

/* Rolls the dice in every position, keeping the outcomes that land on level `to`. */
static boardgames_status roll_into_spare(const exact_run *state, const lcr_level *from,
                                         const lcr_level *to)
{
    const lcr_workspace *space = state->space;
    return lcr_flow_run((lcr_flow){&space->chances, from, space->moving, to, space->spare},
                        state->job);
}

static void count_rolls(exact_run *state, const lcr_level *level)
{
    const lcr_weight *moving = state->space->moving;
    lcr_weight sum = {0, 0};
    for (int block = lcr_level_first_block(level); block <= level->chips; block++) {
        const size_t rolling =
            lcr_level_rows_below(level->ways->players, block) * lcr_level_columns(level, block);
        for (size_t i = level->block_start[block], end = i + rolling; i < end; i++) {
            sum.chance += moving[i].chance;
            sum.rolls += moving[i].rolls;
        }
    }
    state->odds->mean_rolls += sum.chance;
    state->triangular_rolls += sum.rolls;
}

static boardgames_status send_down(const exact_run *state, const lcr_level *from, int roller)
{
    const int players = from->ways->players;
    for (int chips = from->chips - 1; chips > 0 && chips >= from->chips - LCR_MAX_DICE; chips--) {
        const lcr_live_level *lower = live_level(state, chips);
        const boardgames_status status = roll_into_spare(state, from, &lower->level);
        if (status != BOARDGAMES_OK)
            return status;
        double *chances = inflow_plane(lower, lcr_seat_after(roller, players));
        double *rolls = inflow_plane(lower, players);
        for (size_t i = 0; i < lower->level.size; i++) {
            chances[i] += state->space->spare[i].chance;
            rolls[i] += state->space->spare[i].rolls;
        }
    }
    return BOARDGAMES_OK;
}

typedef enum round_kind { FIRST_ROUND, MIDDLE_ROUND, COUNTING_ROUND } round_kind;

static boardgames_status play_round(exact_run *state, const lcr_live_level *live, round_kind kind)
{
    lcr_workspace *space = state->space;
    const lcr_level *level = &live->level;
    const int players = space->ways.players;

    boardgames_status status = BOARDGAMES_OK;
    for (int roller = 0; status == BOARDGAMES_OK && roller < players; roller++) {
        lcr_weight *moving = space->moving;
        if (kind != MIDDLE_ROUND)
            take_inflow(moving, live, roller);
        for (int place = 0; place < players; place++) {
            if (kind == COUNTING_ROUND)
                state->odds->seats[(roller + place) % players].chance +=
                    moving[level->won[place]].chance;
            moving[level->won[place]] = (lcr_weight){0, 0};
        }
        if (kind == COUNTING_ROUND) {
            count_rolls(state, level);
            status = send_down(state, level, roller);
        }
        if (status == BOARDGAMES_OK)
            status = roll_into_spare(state, level, level);
        space->moving = space->spare;
        space->spare = moving;
    }
    return status;
}

/* Adds what came back after a round to the total, and returns its chance. */
static double add_returned(lcr_workspace *space, size_t size)
{
    double chance = 0;
    for (size_t i = 0; i < size; i++) {
        if (space->moving[i].chance + space->moving[i].rolls < negligible)
            space->moving[i] = (lcr_weight){0, 0};
        space->returned[i].chance += space->moving[i].chance;
        space->returned[i].rolls += space->moving[i].rolls;
        chance += space->moving[i].chance;
    }
    return chance;
}

static boardgames_status drain(exact_run *state, const lcr_live_level *live)
{
    lcr_workspace *space = state->space;
    const size_t size = live->level.size;
    const double enough = tolerance / space->ways.max_chips;
    memset(space->moving, 0, size * sizeof *space->moving);
    memset(space->returned, 0, size * sizeof *space->returned);

    for (round_kind kind = FIRST_ROUND;; kind = MIDDLE_ROUND) {
        const boardgames_status status = play_round(state, live, kind);
        if (status != BOARDGAMES_OK)
            return status;
        const double left = add_returned(space, size);
        if (left <= enough)
            break;
        boardgames_job_advance(state->job,
                               (state->positions_done + (double)size * log(left) / log(enough)) /
                                   state->all_positions);
    }
    state->positions_done += (double)size;
    memcpy(space->moving, space->returned, size * sizeof *space->moving);
    return play_round(state, live, COUNTING_ROUND);
}

static boardgames_status open_level(const exact_run *state, int chips)
{
    if (chips < 1)
        return BOARDGAMES_OK;
    lcr_live_level *live = live_level(state, chips);
    boardgames_status status =
        lcr_level_lay_out(&live->level, chips, state->space->chips, state->job);
    for (int plane = 0; status == BOARDGAMES_OK && plane <= state->space->ways.players; plane++) {
        memset(inflow_plane(live, plane), 0, live->level.size * sizeof *live->inflow);
        status = boardgames_job_poll(state->job, BOARDGAMES_CALLER);
    }
    return status;
}

static boardgames_status drain_all(exact_run *state, const lcr_position *position)
{
    const int top = position->total_chips;
    boardgames_status status = BOARDGAMES_OK;
    for (int i = 0; status == BOARDGAMES_OK && i < LCR_LIVE_LEVELS; i++)
        status = open_level(state, top - i);
    if (status != BOARDGAMES_OK)
        return status;

    int *first = state->space->chips;
    for (int place = 0; place < position->players; place++)
        first[place] = lcr_position_chips(position, place);
    const lcr_live_level *live = live_level(state, top);
    const size_t index = lcr_level_index(&live->level, first);
    inflow_plane(live, 0)[index] = 1;
    inflow_plane(live, position->players)[index] = first[0] > 0;

    for (int chips = top; status == BOARDGAMES_OK && chips > 0; chips--) {
        status = drain(state, live_level(state, chips));
        if (status == BOARDGAMES_OK)
            status = open_level(state, chips - LCR_LIVE_LEVELS);
    }
    return status;
}

boardgames_status lcr_exact_solve(lcr_odds *odds, const lcr_position *position, boardgames_job *job)
{
    exact_run state = {
        .space = lcr_workspace_new(position->players, position->total_chips),
        .job = job,
        .odds = odds,
        .all_positions = position_count(position),
    };
    const boardgames_status status =
        state.space ? drain_all(&state, position) : BOARDGAMES_ERR_MEMORY;
    odds->rolls_variance = 2 * state.triangular_rolls - odds->mean_rolls * (odds->mean_rolls + 1);
    boardgames_free(state.space);
    return status;
}
