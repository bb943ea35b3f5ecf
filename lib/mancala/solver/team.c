#include "mancala/solver/team.h"

#include "mancala/sow.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_FILTER_SLOTS = 1 << 16, /* most repeats are close together, and more would miss the cache */
    MIN_SAMPLE = 128,
    MAX_SAMPLE_STRIDE = 1021, /* prime, so that it falls in with no pattern of moves */
    CHUNK_WORDS = 1 << 16,    /* of boards built between two looks at the clock */
    MIN_CHUNKS_EACH = 2
};

size_t mancala_team_least_bytes(const mancala_packing *packing)
{
    return sizeof(mancala_team) + sizeof(mancala_expander) + sizeof(mancala_filter_slot) +
           mancala_packing_table_bytes(packing);
}

mancala_team *mancala_team_new(const mancala_problem *problem, const mancala_packing *packing,
                               size_t spare_bytes)
{
    size_t slots = MAX_FILTER_SLOTS;
    while (slots > 1 && slots * sizeof(mancala_filter_slot) > spare_bytes)
        slots /= 2;
    const size_t member_bytes = sizeof(mancala_expander) + slots * sizeof(mancala_filter_slot);
    size_t size = (size_t)problem->job->options.threads;
    while (size > 1 && size * member_bytes > spare_bytes)
        size--;

    const size_t bytes =
        sizeof(mancala_team) + size * member_bytes + mancala_packing_table_bytes(packing);
    mancala_team *team = calloc(1, bytes);
    if (!team)
        return NULL;
    *team = (mancala_team){.problem = problem, .bytes = bytes, .size = size};

    mancala_filter_slot *all_slots = (void *)&team->members[size];
    mancala_packing shared = *packing;
    mancala_packing_tabulate(&shared, (void *)&all_slots[size * slots]);
    for (size_t i = 0; i < size; i++) {
        team->members[i].table = problem->table;
        team->members[i].packing = shared;
        team->members[i].filter = (mancala_repeat_filter){&all_slots[i * slots], slots - 1};
    }
    return team;
}

void mancala_team_forget_bounds(mancala_team *team)
{
    for (size_t i = 0; i < team->size; i++)
        memset(&team->members[i].bounds, 0, sizeof team->members[i].bounds);
}

static void brief(mancala_expander *member, const mancala_problem *problem, mancala_nodes children)
{
    member->best = (mancala_ending){.length = problem->best->length};
    member->children = children;
    member->offered = 0;
    member->shortest = problem->best->length;
}

static void adopt_if_shorter(const mancala_problem *problem, mancala_ending ending)
{
    mancala_solution *best = problem->best;
    if (ending.length >= best->length)
        return;
    best->length = ending.length;

    const int buckets = problem->table->buckets;
    const int depth = ending.layer ? ending.layer->depth + 1 : 0;
    for (const mancala_layer *layer = ending.layer; layer; layer = layer->previous) {
        best->moves[layer->depth] = (uint16_t)(ending.origin % (uint64_t)buckets);
        ending.origin = mancala_node_origin(
            mancala_node_at(&layer->nodes, (size_t)(ending.origin / (uint64_t)buckets)));
    }
    int stones[MANCALA_MAX_BUCKETS];
    memcpy(stones, problem->stones, (size_t)buckets * sizeof *stones);
    for (int i = 0; i < depth; i++)
        mancala_sow(stones, buckets, best->moves[i]);
    mancala_table_play_out(problem->table, stones, best->moves + depth);
}

uint64_t mancala_team_foresee(mancala_team *team, const mancala_layer *layer)
{
    uint64_t spare_node[1 + MANCALA_MAX_BUCKETS];
    const mancala_nodes keeping_none = {.words = spare_node,
                                        .board_words = layer->nodes.board_words};
    mancala_expander *member = &team->members[0];
    brief(member, team->problem, keeping_none);

    const size_t sparse = 1 + layer->nodes.count / MIN_SAMPLE;
    const size_t stride = sparse < MAX_SAMPLE_STRIDE ? sparse : MAX_SAMPLE_STRIDE;
    for (size_t index = 0; index < layer->nodes.count; index += stride)
        mancala_expand(member, layer, index, index + 1);
    adopt_if_shorter(team->problem, member->best);
    return (uint64_t)member->offered * stride;
}

static size_t chunk_nodes(const mancala_team *team)
{
    const mancala_packing *packing = &team->members[0].packing;
    return 1 + CHUNK_WORDS / (size_t)packing->buckets / packing->words;
}

static size_t part_count(const mancala_team *team, size_t nodes)
{
    const size_t worthwhile = nodes / chunk_nodes(team) / MIN_CHUNKS_EACH;
    return worthwhile < 1 ? 1 : worthwhile < team->size ? worthwhile : team->size;
}

uint64_t mancala_team_safe_capacity(const mancala_team *team, const mancala_layer *layer)
{
    /* Each part needs its own spare node, and may get a chunk more than its share. */
    const size_t parts = part_count(team, layer->nodes.count);
    const size_t slack = parts > 1 ? parts * (chunk_nodes(team) + 1) : 0;
    return (uint64_t)(layer->nodes.count + slack) * (uint64_t)team->problem->table->buckets;
}

typedef struct step {
    mancala_team *team;
    const mancala_layer *layer;
    size_t parts;
} step;

/* Chunks are dealt round like cards, which evens out both the work and the nodes it yields. */
static void expand_part(void *context, int worker, uint64_t part)
{
    const step *work = context;
    const size_t count = work->layer->nodes.count;
    const size_t chunk = chunk_nodes(work->team);
    for (size_t first = (size_t)part * chunk; first < count; first += work->parts * chunk) {
        if (boardgames_job_poll(work->team->problem->job, worker) != BOARDGAMES_OK)
            return;
        mancala_expand(&work->team->members[part], work->layer, first,
                       count - first < chunk ? count : first + chunk);
    }
}

boardgames_status mancala_team_step(mancala_team *team, mancala_layer *next, int *shortest)
{
    const mancala_problem *problem = team->problem;
    const size_t count = next->previous->nodes.count;
    step work = {team, next->previous,
                 part_count(team, count < next->nodes.capacity ? count : next->nodes.capacity)};
    for (size_t i = 0; i < work.parts; i++)
        brief(&team->members[i], problem, mancala_nodes_part(&next->nodes, i, work.parts));
    const boardgames_status status =
        boardgames_job_run(problem->job, (int)work.parts, work.parts, expand_part, &work);

    for (size_t i = 0; i < work.parts; i++)
        adopt_if_shorter(problem, team->members[i].best);
    *shortest = problem->best->length;
    for (size_t i = 0; status == BOARDGAMES_OK && i < work.parts; i++) {
        const mancala_expander *member = &team->members[i];
        *shortest = boardgames_min(*shortest, member->shortest);
        mancala_nodes_join(&next->nodes, &member->children);
    }
    return status;
}
