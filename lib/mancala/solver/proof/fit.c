#include "mancala/solver/proof/fit.h"

#include "core/xoshiro.h"

#include <stdlib.h>

enum { FIT_WORK_PER_STEP = 1 << 15, MOST_FIT_WORK = 1 << 22, MOST_TRIALS = 300 };

/* Every bucket from the leftmost stone on must be played. Always sound, and best for few stones. */
static const mancala_shape distance_alone = {.cleared = 1};

static double uniform(mancala_fit *fit, double least, double most)
{
    return least + (most - least) * (double)(boardgames_splitmix_next(&fit->seed) >> 32) / 0x1p32;
}

/* A curve through the shapes that served best on dealt boards of 3 to 14 buckets. */
static mancala_shape usual_shape(const mancala_problem *problem)
{
    const double area = (double)problem->buckets * problem->buckets;
    const double depth = problem->stones / area;
    const double tall = 2 / (2.3 + 2.5 * depth * depth) / area;
    return (mancala_shape){tall, 4 / (1 + 1 / (depth * depth * depth)) / (area + 1), 0.95 * tall,
                           0};
}

/* The best shapes lie along sharp ridges, so small changes are tried more often than large ones. */
static mancala_shape next_shape(mancala_fit *fit, const mancala_problem *problem)
{
    /* Two buckets give so few choices that a better floor would cost more than it saves. */
    if (fit->trials < 2)
        return fit->trials == 0 && problem->buckets > 2 ? usual_shape(problem) : distance_alone;
    const double reach = uniform(fit, 0, 1) * uniform(fit, 0, 1);
    const double scale = 1 + reach * uniform(fit, -0.5, 0.5);
    mancala_shape shape = fit->best->shape;
    shape.tall *= scale;
    shape.low *= 1 + reach * uniform(fit, -1, 1);
    shape.right *= scale + reach * uniform(fit, -0.15, 0.15);
    return shape;
}

/* The search's work goes by the square root of all boards. The fit should take far less. */
static bool is_worth_another_trial(const mancala_fit *fit, const mancala_problem *problem)
{
    if (fit->first_floor == 0)
        return true;
    if (fit->best->shape.tall == 0) /* the distance alone has no weight to vary */
        return false;
    const double spent = (double)fit->work / 4;
    double boards = 1;
    for (int i = 1; i <= problem->buckets && boards <= spent * spent; i++)
        boards *= (double)(problem->stones + i) / i;
    return fit->trials < MOST_TRIALS && fit->work < MOST_FIT_WORK && spent * spent < boards;
}

static void judge_trial(mancala_fit *fit, const mancala_problem *problem)
{
    mancala_floor *floor = fit->trial;
    const int64_t credit = mancala_credit(&floor->weights, problem->board, problem->buckets);
    if (floor->is_sound && mancala_floor_of(floor, problem->stones, credit) > fit->first_floor) {
        fit->first_floor = mancala_floor_of(floor, problem->stones, credit);
        fit->trial = fit->best;
        fit->best = floor;
    }
    fit->trial->known = 0;
    fit->trials++;
    fit->is_done = !is_worth_another_trial(fit, problem);
}

boardgames_status mancala_fit_step(mancala_fit *fit, const mancala_problem *problem)
{
    if (!fit->best)
        fit->best = calloc(1, mancala_floor_bytes(problem));
    if (fit->best && !fit->trial)
        fit->trial = calloc(1, mancala_floor_bytes(problem));
    if (!fit->best || !fit->trial)
        return BOARDGAMES_ERR_MEMORY;

    for (const uint64_t end = fit->work + FIT_WORK_PER_STEP; fit->work < end && !fit->is_done;) {
        mancala_floor *floor = fit->trial;
        if (floor->known == 0)
            mancala_floor_start(floor, problem, next_shape(fit, problem));
        fit->work += (uint64_t)mancala_floor_extend(floor);
        if (floor->known == problem->stones)
            judge_trial(fit, problem);
    }
    return BOARDGAMES_OK;
}
