/* Deals by level. */
#include "core/rng_fields.h"
#include "mancala/solver/solver.h"

#include <math.h>
#include <string.h>

enum { GRADES_PER_BIT = 100 };

/*
 * The most stones whose deals are graded in 1 GiB with room to spare, as measured, for up to so
 * many buckets. To learn by trying that a size is just too large would take most of a minute.
 *
 * To try a larger size, raise its row and run `mancala solve --level hard` on a few seeds of it.
 */
static const struct deal_size {
    int buckets;
    int stones;
} largest_deals[] = {
    {2, 250000}, {3, 10000}, {4, 600}, {5, 200}, {6, 100}, {7, 64},
    {8, 56},     {9, 52},    {10, 48}, {11, 42}, {12, 36}, {14, 28},
    {16, 23},    {20, 20},   {30, 16}, {60, 12}, {200, 8}, {MANCALA_MAX_BUCKETS, 5}};

/* The memory that is needed goes by a power of the stones, which is higher with more buckets. */
static bool is_too_large(int buckets, int stones, size_t memory)
{
    const double measured_memory = 1 << 30;
    const double quickly_filled_memory = 1 << 26; /* with less, it is as quick to try */
    const double highest_power = 8;
    if (buckets == 1 || buckets > MANCALA_MAX_BUCKETS) /* then only mancala_new() sets a limit */
        return false;
    const struct deal_size *largest = largest_deals;
    while (largest->buckets < buckets)
        largest++;
    const double scale = fmax((double)memory, quickly_filled_memory) / measured_memory;
    const double power = fmin(buckets - 1, highest_power);
    return pow((double)stones / largest->stones, power) > scale;
}

/* A caller's own generator cannot be known to give the same boards again. */
static bool is_same_deal(const mancala_grading *grading, int buckets, int stones,
                         const boardgames_rng *rng)
{
    return !rng->draw && grading->buckets == buckets && grading->stones == stones &&
           memcmp(&grading->first_state, &rng->state, sizeof rng->state) == 0;
}

static boardgames_status grade_next(mancala_solver *solver, const mancala_game *game,
                                    boardgames_job *job)
{
    mancala_grading *grading = &solver->grading;
    /* Each board finds the endings larger, so the time goes by the root of the boards' count. */
    const double start = sqrt((double)grading->graded / (double)MANCALA_DEALS);
    const double end = sqrt((double)(grading->graded + 1) / (double)MANCALA_DEALS);
    const mancala_share share = {.start = start, .size = end - start};
    double bits = 0;
    const boardgames_status status = mancala_solver_grade(&bits, solver, game, job, share);
    if (status != BOARDGAMES_OK)
        return status;
    grading->grades[grading->graded] = lround(bits * (double)GRADES_PER_BIT);
    grading->graded++;
    return BOARDGAMES_OK;
}

/* How many deals come before this one, by grade and then in the order dealt. */
static int rank_of(const long grades[MANCALA_DEALS], int deal)
{
    int rank = 0;
    for (int i = 0; i < MANCALA_DEALS; i++)
        if (grades[i] < grades[deal] || (grades[i] == grades[deal] && i < deal))
            rank++;
    return rank;
}

static boardgames_status deal_and_choose(mancala_game **out, mancala_solver *solver,
                                         mancala_level level, boardgames_rng *rng,
                                         boardgames_job *job)
{
    static const int ranks[] = {[MANCALA_EASY] = 0,
                                [MANCALA_MEDIUM] = MANCALA_DEALS / 2,
                                [MANCALA_HARD] = MANCALA_DEALS - 1};
    const mancala_grading *grading = &solver->grading;
    mancala_game *deals[MANCALA_DEALS] = {0};
    boardgames_status status = BOARDGAMES_OK;
    for (int i = 0; i < MANCALA_DEALS && status == BOARDGAMES_OK; i++) {
        status = mancala_new(&deals[i], grading->buckets, grading->stones, rng);
        if (status == BOARDGAMES_OK && i == grading->graded)
            status = grade_next(solver, deals[i], job);
    }
    for (int i = 0; i < MANCALA_DEALS; i++) {
        if (status == BOARDGAMES_OK && rank_of(grading->grades, i) == ranks[level])
            *out = deals[i];
        else
            mancala_free(deals[i]);
    }
    return status;
}

boardgames_status mancala_solver_deal(mancala_game **out, mancala_solver *solver, int buckets,
                                      int stones, mancala_level level, boardgames_rng *rng,
                                      const boardgames_options *options)
{
    if (out)
        *out = NULL;
    if (solver)
        solver->can_go_on = false;
    if (!out || !solver || buckets < 1 || stones < 1 || (unsigned)level > MANCALA_HARD || !rng)
        return BOARDGAMES_ERR_ARGUMENT;

    boardgames_job job;
    const bool goes_on = is_same_deal(&solver->grading, buckets, stones, rng);
    boardgames_job_resume(&job, options, goes_on ? solver->grading.progress : 0);
    if (is_too_large(buckets, stones, mancala_solver_memory_for(solver, &job)))
        return BOARDGAMES_ERR_LIMIT;
    if (!goes_on)
        solver->grading =
            (mancala_grading){.first_state = rng->state, .buckets = buckets, .stones = stones};
    const boardgames_status status = deal_and_choose(out, solver, level, rng, &job);
    solver->grading.progress = job.fraction;
    if (status != BOARDGAMES_OK)
        rng->state = solver->grading.first_state;
    if (rng->draw) /* the next call would draw other boards */
        solver->can_go_on = false;
    return boardgames_job_end(&job, status);
}
