/*
 * Follows the probability of the first position forwards. Chips never leave the pot, so it drains
 * one level after another: turn by turn round the table, until none is left on the level. Summing
 * it on the way gives the expected visits to each position, and from those follow the wins, the
 * mean length, and what lower levels receive.
 *
 * Draining a second time, with each visit weighted by the rolls up to it, gives the expected value
 * of 1 + 2 + ... + length, and so the variance.
 */
#include "lcr/odds/exact.h"

#include "lcr/odds/workspace.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double tolerance = 1e-14;
/* Cut off well before they become denormal numbers, which are slow. */
static const double negligible = 1e-100;

enum { MIN_SHARED_LEVEL = 1 << 16 };

typedef struct solver {
    lcr_workspace *space;
    boardgames_job *job;
    lcr_odds *odds;
    double triangular_rolls;
    double work_done; /* in positions drained */
    double all_work;
} solver;

typedef struct turn {
    lcr_flow flow;
    double *moving; /* flow.before, if the visits are to be counted */
    double *visits;
    bool takes_inflow; /* on the first round, `visits` still holds what higher levels sent */
} turn;

static double position_count(const lcr_position *position)
{
    return lcr_level_size(position->players + 1, position->total_chips); /* the pot as a seat */
}

bool lcr_exact_fits(const lcr_position *position, size_t memory_limit)
{
    return position_count(position) <= LCR_ODDS_MAX_POSITIONS &&
           lcr_workspace_bytes(position->players, position->total_chips) <= (double)memory_limit;
}

double lcr_exact_seconds(const lcr_position *position)
{
    /* A die keeps its chip out of the pot five times in six, so draining takes about 180 dice. */
    const double players = position->players;
    const double turns = 2 * players * (1 + 180 / fmin(position->total_chips, 2 * players));
    const double seconds_per_position = players < 5 ? 30e-9 : 6e-9; /* rows of one, or long ones */
    return position_count(position) * turns * seconds_per_position;
}

static void take_turn_in_block(void *context, int worker, uint64_t task)
{
    (void)worker;
    const turn *step = context;
    const lcr_level *level = step->flow.from;
    const int block = (int)task;
    const size_t end = block < level->chips ? level->block_start[block + 1] : level->size;
    for (size_t i = level->block_start[block]; step->visits && i < end; i++) {
        step->visits[i] += step->moving[i];
        if (step->takes_inflow)
            step->moving[i] = step->visits[i];
    }
    lcr_flow_block(&step->flow, block);
}

static boardgames_status take_turn(const solver *state, turn step)
{
    const lcr_level *level = step.flow.from;
    const int workers = level->size < MIN_SHARED_LEVEL ? 1 : state->job->options.threads;
    return boardgames_job_run(state->job, workers, (uint64_t)level->chips + 1, take_turn_in_block,
                              &step);
}

/* Takes the finished games out of play, and credits their winners unless `seats` is NULL. */
static void collect_wins(const lcr_level *level, const turn *step, int roller, lcr_seat_odds *seats)
{
    const int players = level->ways->players;
    for (int place = 0; place < players; place++) {
        const size_t won = level->won[place];
        if (seats)
            seats[(roller + place) % players].chance += step->moving[won] + step->visits[won];
        step->moving[won] = step->visits[won] = 0;
    }
}

static double weight_left(double *moving, size_t size)
{
    double sum = 0;
    for (size_t i = 0; i < size; i++) {
        moving[i] = moving[i] < negligible ? 0 : moving[i];
        sum += moving[i];
    }
    return sum;
}

/* Turns what flowed into these planes into their visits. The planes take turns, like the seats. */
static boardgames_status drain(solver *state, const lcr_level *level, double *planes,
                               int plane_count, lcr_seat_odds *seats)
{
    lcr_workspace *space = state->space;
    const int players = space->ways.players;
    const double scale = seats ? 1 : 1 + state->odds->mean_rolls;
    memset(space->moving[0], 0, level->size * sizeof *planes);

    for (int turns = 0;;) {
        for (int roller = 0; roller < players; roller++, turns++) {
            const turn step = {
                .flow = {&space->chances, level, space->moving[turns % 2], level,
                         space->moving[1 - turns % 2]},
                .moving = space->moving[turns % 2],
                .visits = planes + (size_t)(turns % plane_count) * level->size,
                .takes_inflow = turns < plane_count,
            };
            collect_wins(level, &step, roller, seats);
            const boardgames_status status = take_turn(state, step);
            if (status != BOARDGAMES_OK)
                return status;
        }
        const double left = weight_left(space->moving[turns % 2], level->size) / scale;
        if (left <= tolerance)
            break;
        boardgames_job_advance(
            state->job, (state->work_done + (double)level->size * log(left) / log(tolerance)) /
                            state->all_work);
    }
    state->work_done += (double)level->size;
    return BOARDGAMES_OK;
}

/* Sums a plane over the positions whose roller has chips, and adds those to `also` unless NULL. */
static double sum_rolls(const lcr_level *level, const double *plane, double *also)
{
    double sum = 0;
    for (int block = 1; block <= level->chips; block++) {
        const size_t first = level->block_start[block];
        const size_t end = first + lcr_level_rows_below(level->ways->players, block) *
                                       lcr_level_columns(level, block);
        for (size_t i = first; i < end; i++) {
            sum += plane[i];
            if (also)
                also[i] += plane[i];
        }
    }
    return sum;
}

static double *plane_of(const lcr_live_level *live, int plane)
{
    return live->planes + (size_t)plane * live->level.size;
}

static boardgames_status send_down(const solver *state, const lcr_live_level *from,
                                   const lcr_live_level *to)
{
    const int players = state->space->ways.players;
    boardgames_status status = BOARDGAMES_OK;
    for (int plane = 0; status == BOARDGAMES_OK && plane <= players; plane++) {
        const int next = plane < players ? lcr_right_of(plane, players) : plane;
        status = take_turn(state,
                           (turn){.flow = {&state->space->chances, &from->level,
                                           plane_of(from, plane), &to->level, plane_of(to, next)}});
    }
    return status;
}

static boardgames_status solve_level(solver *state, int chips)
{
    const int players = state->space->ways.players;
    const lcr_live_level *live = &state->space->live[chips % LCR_LIVE_LEVELS];
    double *lengths = plane_of(live, players);

    boardgames_status status =
        drain(state, &live->level, live->planes, players, state->odds->seats);
    for (int roller = 0; status == BOARDGAMES_OK && roller < players; roller++)
        state->odds->mean_rolls += sum_rolls(&live->level, plane_of(live, roller), lengths);
    if (status == BOARDGAMES_OK)
        status = drain(state, &live->level, lengths, 1, NULL);
    state->triangular_rolls += sum_rolls(&live->level, lengths, NULL);

    for (int lower = chips - 1;
         status == BOARDGAMES_OK && lower > 0 && lower >= chips - LCR_MAX_DICE; lower--)
        status = send_down(state, live, &state->space->live[lower % LCR_LIVE_LEVELS]);
    return status;
}

static boardgames_status open_level(const solver *state, int chips)
{
    if (chips < 1)
        return BOARDGAMES_OK;
    lcr_live_level *live = &state->space->live[chips % LCR_LIVE_LEVELS];
    boardgames_status status =
        lcr_level_lay_out(&live->level, chips, state->space->chips, state->job);
    for (int plane = 0; status == BOARDGAMES_OK && plane <= state->space->ways.players; plane++) {
        memset(plane_of(live, plane), 0, live->level.size * sizeof *live->planes);
        status = boardgames_job_poll(state->job, BOARDGAMES_CALLER);
    }
    return status;
}

static boardgames_status solve_levels(solver *state, const lcr_position *position)
{
    const int top = position->total_chips;
    boardgames_status status = BOARDGAMES_OK;
    for (int i = 0; status == BOARDGAMES_OK && i < LCR_LIVE_LEVELS; i++)
        status = open_level(state, top - i);
    if (status != BOARDGAMES_OK)
        return status;

    for (int place = 0; place < position->players; place++)
        state->space->chips[place] = lcr_position_chips(position, place);
    const lcr_live_level *first = &state->space->live[top % LCR_LIVE_LEVELS];
    first->planes[lcr_level_index(&first->level, state->space->chips)] = 1;

    for (int chips = top; status == BOARDGAMES_OK && chips > 0; chips--) {
        status = solve_level(state, chips);
        if (status == BOARDGAMES_OK)
            status = open_level(state, chips - LCR_LIVE_LEVELS);
    }
    return status;
}

boardgames_status lcr_exact_solve(lcr_odds *odds, const lcr_position *position, boardgames_job *job)
{
    solver state = {
        .space = lcr_workspace_new(position->players, position->total_chips),
        .job = job,
        .odds = odds,
        .all_work = 2 * position_count(position),
    };
    const boardgames_status status =
        state.space ? solve_levels(&state, position) : BOARDGAMES_ERR_MEMORY;
    odds->rolls_variance = 2 * state.triangular_rolls - odds->mean_rolls * (odds->mean_rolls + 1);
    free(state.space);
    return status;
}
