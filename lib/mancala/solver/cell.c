/*
 * The kernel fixes one prefix sum after another, longest first, and at each stage narrows down
 * where every move leads. Two facts make that cheap:
 *
 * - What a move does to a prefix sum depends only on where its last stone lands, its `end`: the
 *   bucket's index plus its stones, counting on round the board.
 * - Boards that differ only in how buckets 0 and 1 share their stones are neighbours, a row. A
 *   move from any other bucket takes a row to a row, so it is a vector minimum.
 *
 * The rows that share prefix 2 make a triangle: row t has the t + 1 boards whose prefix 1 is t.
 */
#include "mancala/solver/cell.h"

#include "mancala/solver/vector.h"

#include <stdlib.h>
#include <string.h>

enum {
    TRIANGLE_PREFIX = 2,
    VECTOR = MANCALA_TABLE_VECTOR,
    CACHE_LINE = 64,
    MIN_POLLED_BLOCK = 1 << 14
};

/* A move from beyond the prefix, and the block of boards that it leads into. */
typedef struct outer_move {
    const uint8_t *target;
    size_t end;
} outer_move;

/* A move from bucket 0 or 1, and where it leads within its target triangle. */
typedef struct inner_move {
    uint32_t end; /* 0 for an empty bucket */
    uint32_t place;
} inner_move;

/* The boards that share one prefix sum and all longer ones. */
typedef struct stage {
    int prefix;
    int sum;
    uint8_t *block;
    const uint8_t **target_by_end; /* for moves from within the prefix */
    outer_move *moves;
    int move_count;
} stage;

typedef struct worker_state {
    const uint8_t **targets; /* each stage's share of these two is found by its prefix */
    outer_move *moves;
    uint8_t fewest;
    uint8_t most;
} worker_state;

struct mancala_cell_filler {
    const mancala_table *table;
    boardgames_job *job;
    size_t ends;
    /* By prefix, then by end: the stones that the prefix gains from a bucket beyond it, ... */
    int *gained;
    int *lost;         /* ... and that it loses from one within it. */
    inner_move *inner; /* two for each place in a triangle */
    int worker_count;
    worker_state workers[];
};

static size_t triangle(int rows)
{
    return (size_t)rows * (size_t)(rows + 1) / 2;
}

static size_t end_count(const mancala_table *table)
{
    return (size_t)table->max_stones + 1 + (size_t)table->buckets;
}

static size_t worker_bytes(const mancala_table *table)
{
    const size_t buckets = (size_t)table->buckets;
    return buckets * (end_count(table) * sizeof(uint8_t *) + buckets * sizeof(outer_move)) +
           CACHE_LINE;
}

size_t mancala_cell_filler_bytes(const mancala_table *table, int workers)
{
    return sizeof(mancala_cell_filler) +
           (size_t)workers * (sizeof(worker_state) + worker_bytes(table)) +
           2 * (size_t)table->buckets * end_count(table) * sizeof(int) +
           2 * triangle(table->max_stones + 2) * sizeof(inner_move);
}

static void tabulate_prefix_changes(mancala_cell_filler *filler)
{
    const int buckets = filler->table->buckets;
    for (int prefix = 0; prefix < buckets; prefix++) {
        int gained = 0;
        int lost = 0;
        for (size_t end = 0, hole = 0; end < filler->ends; end++) {
            if (end > (size_t)prefix) {
                gained += hole <= (size_t)prefix;
                lost += hole > (size_t)prefix;
            }
            filler->gained[(size_t)prefix * filler->ends + end] = gained;
            filler->lost[(size_t)prefix * filler->ends + end] = lost;
            hole = hole == (size_t)buckets ? 0 : hole + 1;
        }
    }
}

static void tabulate_inner_moves(mancala_cell_filler *filler)
{
    const int *lost_by_row = filler->lost + filler->ends;
    inner_move *move = filler->inner;
    for (int row = 0; row <= filler->table->max_stones + 1; row++) {
        for (int first = 0; first <= row; first++) {
            const int ends[] = {first, first < row ? 1 + row - first : 0};
            const int firsts[] = {first - filler->lost[ends[0]], first + filler->gained[ends[1]]};
            for (int i = 0; i < 2; i++) {
                const size_t place = triangle(row - lost_by_row[ends[i]]) + (size_t)firsts[i];
                *move++ = (inner_move){(uint32_t)ends[i], ends[i] > 0 ? (uint32_t)place : 0};
            }
        }
    }
}

mancala_cell_filler *mancala_cell_filler_new(const mancala_table *table, boardgames_job *job,
                                             int workers)
{
    mancala_cell_filler *filler = malloc(mancala_cell_filler_bytes(table, workers));
    if (!filler)
        return NULL;
    *filler = (mancala_cell_filler){
        .table = table, .job = job, .ends = end_count(table), .worker_count = workers};

    const size_t per_end_count = (size_t)table->buckets * filler->ends;
    char *next = (char *)&filler->workers[workers];
    for (int i = 0; i < workers; i++, next += worker_bytes(table)) {
        const uint8_t **targets = (void *)next;
        filler->workers[i] =
            (worker_state){targets, (void *)(targets + per_end_count), UINT8_MAX, 0};
    }
    filler->gained = (void *)next;
    filler->lost = filler->gained + per_end_count;
    filler->inner = (void *)(filler->lost + per_end_count);
    tabulate_prefix_changes(filler);
    tabulate_inner_moves(filler);
    return filler;
}

/* Gives each board its best move from bucket 2 on. A vector may spill into the next row. */
static void try_outer_moves(const mancala_cell_filler *filler, const stage *at)
{
    const size_t *triangles = mancala_table_offsets(filler->table, 1);
    const int *gained_by_first = filler->gained;
    const int *gained_by_row = filler->gained + filler->ends;
    const uint8_t **target_by_end = at->target_by_end;
    const size_t count = (size_t)at->move_count;
    const size_t rows = (size_t)at->sum + 1;

    /* A move that lands `gain` rows further on starts row * gain bytes further on as well. */
    struct {
        const uint8_t *start;
        size_t gain;
    } moves[MANCALA_TABLE_MAX_BUCKETS];
    for (size_t i = 0; i < count; i++) {
        const size_t end = at->moves[i].end;
        moves[i].gain = (size_t)gained_by_row[end];
        moves[i].start = at->moves[i].target + triangles[moves[i].gain] + gained_by_first[end];
    }

    mancala_vector no_move;
    memset(&no_move, UINT8_MAX, sizeof no_move);
    uint8_t *block = at->block;
    for (size_t row = 0, start = 0; row < rows; start += ++row) {
        const size_t end = TRIANGLE_PREFIX + rows - 1 - row;
        const uint8_t *from_bucket_2 =
            row + 1 == rows ? NULL
                            : target_by_end[end] + triangles[row + (size_t)gained_by_row[end]] +
                                  gained_by_first[end];
        for (size_t x = 0; x <= row; x += VECTOR) {
            mancala_vector best = from_bucket_2 ? mancala_vector_load(from_bucket_2 + x) : no_move;
            for (size_t i = 0; i < count; i++)
                best = mancala_vector_min(
                    best, mancala_vector_load(moves[i].start + row * moves[i].gain + start + x));
            memcpy(block + start + x, &best, sizeof best);
        }
    }
}

static int smaller(int one, int other)
{
    return one < other ? one : other;
}

/* Finishes each board with the moves from buckets 0 and 1, which differ along a row. */
static void try_inner_moves(const mancala_cell_filler *filler, const stage *at)
{
    static const uint8_t no_move = UINT8_MAX;
    const uint8_t **targets = at->target_by_end;
    targets[0] = &no_move;

    const inner_move *move = filler->inner;
    uint8_t *end = at->block + triangle(at->sum + 1);
    for (uint8_t *board = at->block; board < end; board++, move += 2) {
        const int first = targets[move[0].end][move[0].place];
        const int second = targets[move[1].end][move[1].place];
        *board = (uint8_t)(1 + smaller(smaller(*board, second), first));
    }
}

/* Fixes the next shorter prefix at `sum`, in the stage below `outer`. */
static inline stage *narrow(const mancala_cell_filler *filler, stage *outer, int sum)
{
    stage *inner = outer - 1;
    const int prefix = inner->prefix;
    const size_t *offset = mancala_table_offsets(filler->table, prefix) + sum;
    const int *gained = filler->gained + (size_t)prefix * filler->ends;
    const int *lost = filler->lost + (size_t)prefix * filler->ends;

    for (int end = 1; end <= prefix + sum; end++)
        inner->target_by_end[end] = outer->target_by_end[end] + offset[-lost[end]];

    /* The bucket just beyond the prefix now has a known count, so its move joins the others. */
    const size_t new_end = (size_t)(outer->prefix + outer->sum - sum);
    outer->moves[outer->move_count] = (outer_move){outer->target_by_end[new_end], new_end};
    const int count = outer->move_count + (sum < outer->sum);
    for (int i = 0; i < count; i++) {
        const size_t end = outer->moves[i].end;
        inner->moves[i] = (outer_move){outer->moves[i].target + offset[gained[end]], end};
    }
    inner->move_count = count;
    inner->sum = sum;
    inner->block = outer->block + *offset;
    return inner;
}

static void note_range(worker_state *worker, const uint8_t *boards, size_t count)
{
    uint8_t fewest = worker->fewest;
    uint8_t most = worker->most;
    for (size_t i = 0; i < count; i++) {
        fewest = boards[i] < fewest ? boards[i] : fewest;
        most = boards[i] > most ? boards[i] : most;
    }
    worker->fewest = fewest;
    worker->most = most;
}

static bool fill_stage(const mancala_cell_filler *filler, worker_state *worker, stage *at)
{
    const mancala_table *table = filler->table;
    const size_t size = mancala_table_offsets(table, at->prefix - 1)[at->sum + 1];
    if (size >= MIN_POLLED_BLOCK &&
        boardgames_job_poll(filler->job, (int)(worker - filler->workers)) != BOARDGAMES_OK)
        return false;

    if (at->prefix == TRIANGLE_PREFIX) {
        try_outer_moves(filler, at);
        try_inner_moves(filler, at);
    } else {
        for (int sum = 0; sum <= at->sum; sum++)
            if (!fill_stage(filler, worker, narrow(filler, at, sum)))
                return false;
    }
    if (at->prefix == table->buckets - 1 - table->cell_depth) /* a cell: no padding inside */
        note_range(worker, at->block, size);
    return true;
}

void mancala_cell_fill(mancala_cell_filler *filler, int worker, const mancala_cell *cell)
{
    const mancala_table *table = filler->table;
    const int stones = table->max_stones + 1;
    worker_state *state = &filler->workers[worker];

    /* An earlier cell may have been cut short. */
    if (filler->job->status != BOARDGAMES_OK)
        return;

    const size_t buckets = (size_t)table->buckets;
    stage stages[MANCALA_TABLE_MAX_BUCKETS];
    for (size_t prefix = 0; prefix < buckets; prefix++)
        stages[prefix] = (stage){
            .prefix = (int)prefix,
            .sum = stones,
            .block = table->levels[stones].moves,
            .target_by_end = state->targets + prefix * filler->ends,
            .moves = state->moves + prefix * buckets,
        };

    stage *at = &stages[buckets - 1];
    const int *scored = filler->lost + (buckets - 1) * filler->ends;
    for (size_t end = 1; end < filler->ends; end++)
        at->target_by_end[end] = table->levels[stones - scored[end]].moves;
    for (int i = 0; i < cell->depth; i++)
        at = narrow(filler, at, cell->prefix_sums[i]);
    fill_stage(filler, state, at);
}

void mancala_cell_filler_summarize(const mancala_cell_filler *filler, mancala_level *level)
{
    level->fewest = UINT8_MAX;
    level->most = 0;
    for (int i = 0; i < filler->worker_count; i++) {
        const worker_state *worker = &filler->workers[i];
        level->fewest = worker->fewest < level->fewest ? worker->fewest : level->fewest;
        level->most = worker->most > level->most ? worker->most : level->most;
    }
}
