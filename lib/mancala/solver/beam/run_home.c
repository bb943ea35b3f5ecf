/*
 * Take the buckets from left to right. Each must pass on its own stones, and one for every move
 * that reaches it. That total splits into exact moves, a short one for the remainder, and any extra
 * short ones. A split can be played if one of its moves lifts at least the bucket's own stones.
 */
#include "mancala/solver/beam/run_home.h"

#include "core/min_max.h"
#include "mancala/sow.h"

#include <string.h>

/* How far the splitting has come. */
typedef struct run_place {
    int bucket;
    int total;  /* that it has yet to pass on */
    int moving; /* the moves so far that reach it or start from it */
    int shorts;
} run_place;

typedef struct run_search {
    mancala_run *run;
    int shorts_to_beat;
    int splits_left;
    mancala_extras extras;
    int stopping[MANCALA_MAX_BUCKETS]; /* the short moves that end in each bucket */
} run_search;

static run_place first_place(const mancala_run *run, int *stopping)
{
    memset(stopping, 0, (size_t)run->buckets * sizeof *stopping);
    return (run_place){.total = run->board[0]};
}

static run_place after_extra(run_place at, int lifted, int *stopping)
{
    stopping[at.bucket + lifted]++;
    return (run_place){at.bucket, at.total - lifted, at.moving + 1, at.shorts + 1};
}

/* A remainder of 0 is counted as stopping in its own bucket, which is then behind. */
static inline run_place next_place(const mancala_run *run, run_place at, int *stopping)
{
    const int distance = run->buckets - at.bucket;
    const int remainder = at.total % distance;
    const int moving = at.moving - stopping[at.bucket] + at.total / distance + (remainder > 0);
    stopping[at.bucket + remainder]++;
    return (run_place){at.bucket + 1, run->board[at.bucket + 1] + moving, moving,
                       at.shorts + (remainder > 0)};
}

/* -1 if there is none. */
static int rightmost_overfull(const int *board, int buckets)
{
    int bucket = buckets - 1;
    while (bucket >= 0 && bucket + board[bucket] <= buckets)
        bucket--;
    return bucket;
}

bool mancala_run_plan(mancala_run *run, const int *board, int buckets, int stones)
{
    run->buckets = buckets;
    run->laps = 0;
    run->extras.count = 0;
    memcpy(run->board, board, (size_t)buckets * sizeof *board);
    for (int from; (from = rightmost_overfull(run->board, buckets)) >= 0;) {
        if (run->laps == buckets)
            return false;
        stones -= mancala_sow(run->board, buckets, from);
        run->lap_moves[run->laps++] = (uint16_t)from;
    }

    int stopping[MANCALA_MAX_BUCKETS];
    run_place at = first_place(run, stopping);
    while (at.bucket < buckets - 1)
        at = next_place(run, at, stopping);
    run->shorts = at.shorts;
    run->length = run->laps + stones + at.shorts;
    return true;
}

/* So that no split is tried twice, a bucket's extras only rise, up to its remainder. */
static void split_from(run_search *search, run_place at, int last_extra)
{
    mancala_run *run = search->run;
    const int distance = run->buckets - at.bucket;
    if (distance == 1) {
        run->length += at.shorts - run->shorts;
        run->shorts = at.shorts;
        run->extras = search->extras;
        search->shorts_to_beat = at.shorts;
        return;
    }

    search->splits_left--;
    const int remainder = at.total % distance;
    if (remainder >= last_extra && at.shorts + (remainder > 0) < search->shorts_to_beat) {
        split_from(search, next_place(run, at, search->stopping), 0);
        search->stopping[at.bucket + remainder]--;
    }

    const int spare = at.total - run->board[at.bucket];
    const int most = boardgames_min(boardgames_min(spare, at.total / 2), distance - 1);
    for (int lifted = boardgames_max(last_extra, 1); lifted <= most; lifted++) {
        if (at.shorts + 2 >= search->shorts_to_beat || search->splits_left <= 0)
            return;
        search->extras.moves[search->extras.count++] = (mancala_extra){at.bucket, lifted};
        split_from(search, after_extra(at, lifted, search->stopping), lifted);
        search->stopping[at.bucket + lifted]--;
        search->extras.count--;
    }
}

int mancala_run_shorten(mancala_run *run, int to_beat, int most_splits)
{
    run_search search;
    search.run = run;
    search.shorts_to_beat = run->shorts - boardgames_max(run->length - to_beat, 0);
    search.splits_left = most_splits;
    search.extras.count = 0;
    run_place at = first_place(run, search.stopping);
    while (at.bucket < run->buckets - MANCALA_SPLIT_BUCKETS)
        at = next_place(run, at, search.stopping);
    split_from(&search, at, 0);
    return most_splits - search.splits_left;
}

/* Takes one of the bucket's extras off the list, and returns the stones that it lifts, or 0. */
static int take_extra(mancala_extras *extras, int bucket)
{
    for (mancala_extra *extra = extras->moves; extra < extras->moves + extras->count; extra++) {
        if (extra->bucket == bucket) {
            const int lifted = extra->lifted;
            *extra = extras->moves[--extras->count];
            return lifted;
        }
    }
    return 0;
}

/* What each bucket passes on by its exact moves and its remainder. */
static void list_totals(const mancala_run *run, int *totals)
{
    int stopping[MANCALA_MAX_BUCKETS];
    mancala_extras extras = run->extras;
    for (run_place at = first_place(run, stopping);; at = next_place(run, at, stopping)) {
        for (int lifted; (lifted = take_extra(&extras, at.bucket)) > 0;)
            at = after_extra(at, lifted, stopping);
        totals[at.bucket] = at.total;
        if (at.bucket == run->buckets - 1)
            return;
    }
}

/*
 * A bucket makes its largest move first, and the rightmost that holds just its next move is always
 * played. A move adds at most one stone to a bucket, so none is overfilled meanwhile.
 */
void mancala_run_play(mancala_run *run, uint16_t *line)
{
    memcpy(line, run->lap_moves, (size_t)run->laps * sizeof *line);
    line += run->laps;
    int totals[MANCALA_MAX_BUCKETS] = {0};
    list_totals(run, totals);
    for (int from = run->buckets - 1; from >= 0;) {
        const int lifted = boardgames_min(totals[from], run->buckets - from);
        if (lifted == 0 || lifted != run->board[from]) {
            from--;
            continue;
        }
        mancala_sow(run->board, run->buckets, from);
        *line++ = (uint16_t)from;
        totals[from] -= lifted;
        if (totals[from] == 0)
            totals[from] = take_extra(&run->extras, from);
        from = boardgames_min(from + lifted, run->buckets - 1);
    }
}
