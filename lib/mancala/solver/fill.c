/*
 * A move raises no prefix sum, so a cell depends only on cells whose sums are no higher. Cells are
 * handed out by the total of their sums, and each waits for the few that lie just below it.
 */
#include "mancala/solver/fill.h"

#include "core/platform.h"
#include "mancala/solver/cell.h"

#include <stdlib.h>

/* A smaller level is done before threads could start. */
enum { MIN_SHARED_LEVEL = 1 << 18 };

typedef struct plan {
    mancala_filler *filler;
    mancala_cell *cells;
    size_t count;
    atomic_bool *is_filled; /* by cell_rank() */
} plan;

static int worker_count(const mancala_table *table, const boardgames_job *job)
{
    const bool is_shared =
        table->cell_depth > 0 && mancala_table_next_bytes(table) >= MIN_SHARED_LEVEL;
    return is_shared ? job->options.threads : 1;
}

/* At depth 0 the whole level is one cell. */
static int split_depth(const mancala_table *table, const boardgames_job *job)
{
    return worker_count(table, job) > 1 ? table->cell_depth : 0;
}

/* A cell is a sorted choice of `depth` prefix sums from 0 to `stones`. */
static size_t cell_count(int stones, int depth)
{
    size_t count = 1;
    for (size_t i = 1; i <= (size_t)depth; i++)
        count = count * ((size_t)stones + i) / i;
    return count;
}

static size_t cell_rank(const mancala_cell *cell)
{
    size_t rank = 0;
    for (int i = 0; i < cell->depth && cell->prefix_sums[i] > 0; i++)
        rank += cell_count(cell->prefix_sums[i] - 1, cell->depth - i);
    return rank;
}

size_t mancala_fill_scratch_bytes(const mancala_table *table, const boardgames_job *job)
{
    return mancala_filler_bytes(table, worker_count(table, job)) +
           cell_count(table->max_stones + 1, split_depth(table, job)) *
               (sizeof(mancala_cell) + sizeof(atomic_bool));
}

/* Lists the cells that go on from `next` with sums up to `ceiling`, about the largest first. */
static void list_cells(plan *work, mancala_cell next, int sums_left, int ceiling, int total_left)
{
    if (sums_left == 0) {
        work->cells[work->count++] = next;
        return;
    }
    const int at = next.depth++;
    for (int sum = (total_left + sums_left - 1) / sums_left; sum <= ceiling && sum <= total_left;
         sum++) {
        next.prefix_sums[at] = sum;
        list_cells(work, next, sums_left - 1, sum, total_left - sum);
    }
}

static void fill_cell(void *context, int worker, uint64_t task)
{
    const plan *work = context;
    const mancala_cell *cell = &work->cells[task];
    for (int i = 0; i < cell->depth; i++) {
        mancala_cell below = *cell;
        if (--below.prefix_sums[i] < (i + 1 < cell->depth ? cell->prefix_sums[i + 1] : 0))
            continue;
        /* Tasks start in order, so that one is at least running. */
        const size_t awaited = cell_rank(&below);
        for (unsigned steps = 0; !work->is_filled[awaited]; steps++)
            boardgames_thread_wait(steps);
    }
    mancala_cell_fill(work->filler, worker, cell);
    work->is_filled[cell_rank(cell)] = true;
}

boardgames_status mancala_fill_next_level(mancala_table *table, boardgames_job *job)
{
    const int stones = table->max_stones + 1;
    const int workers = worker_count(table, job);
    const int depth = split_depth(table, job);
    plan work = {
        .filler = mancala_filler_new(table, job, workers),
        .cells = malloc(cell_count(stones, depth) * sizeof *work.cells),
        .is_filled = calloc(cell_count(stones, depth), sizeof *work.is_filled),
    };

    boardgames_status status = BOARDGAMES_ERR_MEMORY;
    if (work.filler && work.cells && work.is_filled) {
        for (int total = 0; total <= depth * stones; total++)
            list_cells(&work, (mancala_cell){0}, depth, stones, total);
        status = boardgames_job_run(job, workers, work.count, fill_cell, &work);
        mancala_filler_summarize(work.filler, &table->levels[stones]);
    }
    free(work.filler);
    free(work.cells);
    free((void *)work.is_filled);
    return status;
}
