/*
 * A move raises no prefix sum, so cells whose fixed prefix sums have the same total cannot depend
 * on each other. Each such wave of cells is filled in parallel, the lowest total first.
 */
#include "mancala/solver/fill.h"

#include "core/platform.h"
#include "mancala/solver/cell.h"

#include <stdlib.h>

/* A smaller level is done before threads could start. */
enum { MIN_SHARED_LEVEL = 1 << 18 };

typedef struct planned_cell {
    mancala_cell cell;
    size_t wave_start; /* the cells that must be finished first */
} planned_cell;

typedef struct plan {
    mancala_cell_filler *filler;
    planned_cell *cells;
    size_t count;
    atomic_size_t finished;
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

size_t mancala_fill_scratch_bytes(const mancala_table *table, const boardgames_job *job)
{
    return mancala_cell_filler_bytes(table, worker_count(table, job)) +
           cell_count(table->max_stones + 1, split_depth(table, job)) * sizeof(planned_cell);
}

/* Lists the cells that go on from `next` with sums up to `ceiling`, about the largest first. */
static void plan_wave(plan *work, planned_cell next, int sums_left, int ceiling, int total_left)
{
    if (sums_left == 0) {
        work->cells[work->count++] = next;
        return;
    }
    const int at = next.cell.depth++;
    for (int sum = (total_left + sums_left - 1) / sums_left; sum <= ceiling && sum <= total_left;
         sum++) {
        next.cell.prefix_sums[at] = sum;
        plan_wave(work, next, sums_left - 1, sum, total_left - sum);
    }
}

static void fill_cell(void *context, int worker, uint64_t task)
{
    plan *work = context;
    /* Tasks start in order, so the awaited ones are already running. */
    for (unsigned steps = 0; work->finished < work->cells[task].wave_start; steps++)
        boardgames_thread_wait(steps);
    mancala_cell_fill(work->filler, worker, &work->cells[task].cell);
    work->finished++;
}

boardgames_status mancala_fill_next_level(mancala_table *table, boardgames_job *job)
{
    const int stones = table->max_stones + 1;
    const int workers = worker_count(table, job);
    const int depth = split_depth(table, job);
    plan work = {
        .filler = mancala_cell_filler_new(table, job, workers),
        .cells = malloc(cell_count(stones, depth) * sizeof *work.cells),
    };

    boardgames_status status = BOARDGAMES_ERR_MEMORY;
    if (work.filler && work.cells) {
        for (int total = 0; total <= depth * stones; total++)
            plan_wave(&work, (planned_cell){.wave_start = work.count}, depth, stones, total);
        status = boardgames_job_run(job, workers, work.count, fill_cell, &work);
        mancala_cell_filler_summarize(work.filler, &table->levels[stones]);
    }
    free(work.filler);
    free(work.cells);
    return status;
}
