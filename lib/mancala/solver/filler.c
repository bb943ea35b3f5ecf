#include "mancala/solver/filler.h"

#include <stdlib.h>

static size_t end_count(const mancala_table *table)
{
    return (size_t)table->max_stones + 1 + (size_t)table->buckets;
}

static size_t worker_bytes(const mancala_table *table)
{
    const size_t buckets = (size_t)table->buckets;
    return buckets * (end_count(table) * sizeof(uint8_t *) + buckets * sizeof(mancala_outer_move)) +
           BOARDGAMES_CACHE_LINE;
}

size_t mancala_filler_bytes(const mancala_table *table, int workers)
{
    return sizeof(mancala_filler) +
           (size_t)workers * (sizeof(mancala_worker_state) + worker_bytes(table)) +
           2 * (size_t)table->buckets * end_count(table) * sizeof(int) +
           2 * mancala_triangle(table->max_stones + 2) * sizeof(mancala_inner_move);
}

static void tabulate_prefix_changes(mancala_filler *filler)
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

static void tabulate_inner_moves(mancala_filler *filler)
{
    const int *lost_by_row = filler->lost + filler->ends;
    mancala_inner_move *move = filler->inner;
    for (int row = 0; row <= filler->table->max_stones + 1; row++) {
        for (int first = 0; first <= row; first++) {
            const int ends[] = {first, first < row ? 1 + row - first : 0};
            const int firsts[] = {first - filler->lost[ends[0]], first + filler->gained[ends[1]]};
            for (int i = 0; i < 2; i++) {
                const size_t place =
                    mancala_triangle(row - lost_by_row[ends[i]]) + (size_t)firsts[i];
                *move++ =
                    (mancala_inner_move){(uint32_t)ends[i], ends[i] > 0 ? (uint32_t)place : 0};
            }
        }
    }
}

mancala_filler *mancala_filler_new(const mancala_table *table, boardgames_job *job, int workers)
{
    mancala_filler *filler = malloc(mancala_filler_bytes(table, workers));
    if (!filler)
        return NULL;
    *filler = (mancala_filler){
        .table = table, .job = job, .ends = end_count(table), .worker_count = workers};

    const size_t per_end_count = (size_t)table->buckets * filler->ends;
    char *next = (char *)&filler->workers[workers];
    for (int i = 0; i < workers; i++, next += worker_bytes(table)) {
        const uint8_t **targets = (void *)next;
        filler->workers[i] =
            (mancala_worker_state){targets, (void *)(targets + per_end_count), UINT8_MAX, 0};
    }
    filler->gained = (void *)next;
    filler->lost = filler->gained + per_end_count;
    filler->inner = (void *)(filler->lost + per_end_count);
    tabulate_prefix_changes(filler);
    tabulate_inner_moves(filler);
    return filler;
}

void mancala_filler_summarize(const mancala_filler *filler, mancala_level *level)
{
    level->fewest = UINT8_MAX;
    level->most = 0;
    for (int i = 0; i < filler->worker_count; i++) {
        const mancala_worker_state *worker = &filler->workers[i];
        level->fewest = boardgames_min(level->fewest, worker->fewest);
        level->most = boardgames_max(level->most, worker->most);
    }
}
