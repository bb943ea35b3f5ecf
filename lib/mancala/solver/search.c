/*
 * A breadth-first search from the board down to the table, which grows up to meet it: whichever
 * step is cheaper goes next. While every layer is complete, the search is a proof. Once one does
 * not fit, it goes on as a beam over the most promising boards.
 */
#include "mancala/solver/search.h"

#include "mancala/solver/fill.h"
#include "mancala/solver/team.h"

#include <stdlib.h>

enum {
    /* A level is filled first if it has at most this many boards per node of the next layer. */
    BOARDS_PER_NODE = 6,
    TABLE_BYTES_PER_SCOUT_BYTE = 48,
    MAX_BEAM_WORDS = 1 << 28 /* of boards built in all: a wider beam seldom gains a move */
};

typedef struct search {
    const mancala_problem *problem;
    mancala_packing packing;
    size_t effort;
    size_t bytes; /* allocated by the search itself */
    mancala_team *team;
    mancala_layer *last;
    size_t scouted_table_bytes;
    size_t beam_width; /* 0 while the search is a proof */
} search;

static size_t smaller(size_t one, uint64_t other)
{
    return one < other ? one : (size_t)other;
}

static size_t unused_memory(const search *state)
{
    return state->problem->memory - state->problem->table->bytes - state->bytes;
}

static size_t room(const search *state)
{
    return smaller(state->effort - state->bytes, unused_memory(state));
}

static void note_progress(const search *state)
{
    const mancala_problem *problem = state->problem;
    boardgames_job_advance(problem->job,
                           1 - (double)unused_memory(state) / (double)problem->memory);
}

static bool should_grow_table(const search *state)
{
    const mancala_problem *problem = state->problem;
    const mancala_table *table = problem->table;
    const size_t level = mancala_table_next_bytes(table);
    const size_t share = smaller(state->effort, mancala_table_share(problem->memory));
    return level <= share && table->bytes <= share - level &&
           level + mancala_fill_scratch_bytes(table, problem->job) <= unused_memory(state) / 2 &&
           level <= BOARDS_PER_NODE * mancala_team_foresee(state->team, state->last);
}

/*
 * With a poor line to beat, little is pruned and the table grows further than it need. So each time
 * it has doubled, a search too small to grow it looks for a better one.
 */
static boardgames_status scout(search *state)
{
    mancala_problem rest = *state->problem;
    if (state->beam_width > 0 || rest.table->bytes / 2 < state->scouted_table_bytes)
        return BOARDGAMES_OK;
    state->scouted_table_bytes = rest.table->bytes;
    rest.memory -= state->bytes;
    return mancala_search(&rest, rest.table->bytes / TABLE_BYTES_PER_SCOUT_BYTE);
}

static boardgames_status grow_table(search *state)
{
    const boardgames_status status = mancala_table_grow(state->problem->table, state->problem->job);
    mancala_team_forget_bounds(state->team);
    return status == BOARDGAMES_OK ? scout(state) : status;
}

/* How many nodes a layer can hold in so many bytes. */
static size_t width_within(const search *state, size_t bytes)
{
    const size_t overhead = mancala_layer_bytes(state->packing.words, 0);
    return bytes > overhead ? (bytes - overhead) / mancala_node_bytes(state->packing.words) : 0;
}

static size_t next_capacity(const search *state)
{
    /* A node's index must fit in a filter's slot, and with a move in an origin. */
    const uint64_t addressable =
        ((uint64_t)1 << MANCALA_ORIGIN_BITS) / ((uint64_t)state->packing.buckets + 4);
    const size_t fitting = state->beam_width > 0
                               ? smaller(state->beam_width, width_within(state, room(state)))
                               : smaller(width_within(state, room(state) / 4 * 3), addressable);
    return smaller(fitting, mancala_team_safe_capacity(state->team, state->last));
}

static boardgames_status become_beam(search *state)
{
    const int layers_left = state->problem->best->length - state->last->depth;
    const size_t layers = layers_left > 0 ? (size_t)layers_left + 1 : 1;
    const size_t affordable =
        MAX_BEAM_WORDS / layers / (size_t)state->packing.buckets / state->packing.words;
    state->beam_width = 1 + smaller(width_within(state, room(state) / layers), affordable);

    boardgames_status status = BOARDGAMES_OK;
    while (status == BOARDGAMES_OK && state->last->nodes.count > state->beam_width) {
        mancala_nodes_cull(&state->last->nodes);
        status = boardgames_job_poll(state->problem->job, BOARDGAMES_CALLER);
    }
    return status;
}

static boardgames_status add_layer(search *state)
{
    if (!mancala_layer_push(&state->last, state->packing.words, next_capacity(state)))
        return BOARDGAMES_ERR_MEMORY;
    int shortest = 0;
    boardgames_status status = mancala_team_step(state->team, state->last, &shortest);
    if (status == BOARDGAMES_OK && state->beam_width == 0) {
        mancala_solution *best = state->problem->best;
        best->lower_bound = boardgames_max(best->lower_bound, shortest);
        if (state->last->nodes.cutoff != UINT64_MAX)
            status = become_beam(state);
    }
    if (!mancala_layer_shrink(&state->last))
        return BOARDGAMES_ERR_MEMORY;
    state->bytes += mancala_layer_bytes(state->packing.words, state->last->nodes.count);
    return status;
}

static boardgames_status run(search *state)
{
    mancala_pack(&state->packing, mancala_node_at(&state->last->nodes, 0) + 1,
                 state->problem->stones);
    mancala_nodes_keep(&state->last->nodes, state->team->members[0].filter, 0, 0);
    state->bytes = state->team->bytes + mancala_layer_bytes(state->packing.words, 1);

    boardgames_status status = BOARDGAMES_OK;
    while (status == BOARDGAMES_OK && state->last->nodes.count > 0 && next_capacity(state) > 0 &&
           !mancala_solution_is_optimal(state->problem->best)) {
        status = should_grow_table(state) ? grow_table(state) : add_layer(state);
        note_progress(state);
    }
    return status;
}

boardgames_status mancala_search(const mancala_problem *problem, size_t effort)
{
    const int buckets = problem->table->buckets;
    const int stones = mancala_outline_of(problem->stones, buckets).stones;
    search state = {
        .problem = problem, .packing = mancala_packing_for(buckets, stones), .effort = effort};

    /* A search that could not hold even one whole line would find nothing. */
    const uint64_t least_bytes = mancala_team_least_bytes(&state.packing) +
                                 (uint64_t)mancala_layer_bytes(state.packing.words, 1) *
                                     ((uint64_t)problem->best->length + 1);
    if (room(&state) < least_bytes)
        return BOARDGAMES_OK;

    state.team =
        mancala_team_new(problem, &state.packing, (room(&state) - (size_t)least_bytes) / 8);
    const bool is_ready = state.team && mancala_layer_push(&state.last, state.packing.words, 1);
    const boardgames_status status = is_ready ? run(&state) : BOARDGAMES_ERR_MEMORY;
    mancala_layer_free_all(state.last);
    free(state.team);
    return status;
}
