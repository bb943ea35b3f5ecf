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

#include <string.h>

enum { TRIANGLE_PREFIX = 2, VECTOR = MANCALA_TABLE_VECTOR, MIN_POLLED_BLOCK = 1 << 14 };

/* The boards that share one prefix sum and all longer ones. */
typedef struct stage {
    int prefix;
    int sum;
    uint8_t *block;
    const uint8_t **target_by_end; /* for moves from within the prefix */
    mancala_outer_move *moves;
    int move_count;
} stage;

/* Gives each board its best move from bucket 2 on. A vector may spill into the next row. */
static void try_outer_moves(const mancala_filler *filler, const stage *at)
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

/* Finishes each board with the moves from buckets 0 and 1, which differ along a row. */
static void try_inner_moves(const mancala_filler *filler, const stage *at)
{
    static const uint8_t no_move = UINT8_MAX;
    const uint8_t **targets = at->target_by_end;
    targets[0] = &no_move;

    const mancala_inner_move *move = filler->inner;
    uint8_t *end = at->block + mancala_triangle(at->sum + 1);
    for (uint8_t *board = at->block; board < end; board++, move += 2) {
        const int first = targets[move[0].end][move[0].place];
        const int second = targets[move[1].end][move[1].place];
        *board = (uint8_t)(1 + boardgames_min(boardgames_min(*board, second), first));
    }
}

/* Fixes the next shorter prefix at `sum`, in the stage below `outer`. */
static inline stage *narrow(const mancala_filler *filler, stage *outer, int sum)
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
    outer->moves[outer->move_count] = (mancala_outer_move){outer->target_by_end[new_end], new_end};
    const int count = outer->move_count + (sum < outer->sum);
    for (int i = 0; i < count; i++) {
        const size_t end = outer->moves[i].end;
        inner->moves[i] = (mancala_outer_move){outer->moves[i].target + offset[gained[end]], end};
    }
    inner->move_count = count;
    inner->sum = sum;
    inner->block = outer->block + *offset;
    return inner;
}

static void note_range(mancala_worker_state *worker, const uint8_t *boards, size_t count)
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

static bool fill_stage(const mancala_filler *filler, mancala_worker_state *worker, stage *at)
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

void mancala_cell_fill(mancala_filler *filler, int worker, const mancala_cell *cell)
{
    const mancala_table *table = filler->table;
    const int stones = table->max_stones + 1;
    mancala_worker_state *state = &filler->workers[worker];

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
