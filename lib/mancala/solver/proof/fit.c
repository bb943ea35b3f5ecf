#include "mancala/solver/proof/fit.h"

#include "core/xoshiro.h"

#include <stdlib.h>

enum {
    FIT_WORK_PER_STEP = 1 << 15,
    MOST_FIT_WORK = 1 << 22,
    MOST_TRIALS = 300,
    FIT_WORK_PER_ROOT = 4
};

/* Every bucket from the leftmost stone on must be played. Always sound, and best for few stones. */
static const mancala_shape distance_alone = {.cleared = 1};

/* The most that a trial changes each weight, as a share of it. `right` moves with `tall` too. */
static const mancala_shape most_change = {.tall = 0.5, .low = 1, .right = 0.15};

static double uniform(mancala_fit *fit, double least, double most)
{
    return least + (most - least) * (double)(boardgames_splitmix_next(&fit->seed) >> 32) / 0x1p32;
}

/* A curve through the shapes that served best on dealt boards of 3 to 14 buckets. */
static mancala_shape usual_shape(const mancala_problem *problem)
{
    const double tall_scale = 2;
    const double shallow_damping = 2.3;
    const double deep_damping = 2.5;
    const double low_scale = 4;
    const double right_per_tall = 0.95;

    const double area = (double)problem->buckets * problem->buckets;
    const double depth = problem->stones / area;
    const double tall = tall_scale / (shallow_damping + deep_damping * depth * depth) / area;
    const double low = low_scale / (1 + 1 / (depth * depth * depth)) / (area + 1);
    return (mancala_shape){.tall = tall, .low = low, .right = right_per_tall * tall};
}

/* The best shapes lie along sharp ridges, so small changes are tried more often than large ones. */
static mancala_shape next_shape(mancala_fit *fit, const mancala_problem *problem)
{
    /* Two buckets give so few choices that a better floor would cost more than it saves. */
    if (fit->trials < 2)
        return fit->trials == 0 && problem->buckets > 2 ? usual_shape(problem) : distance_alone;
    const double reach = uniform(fit, 0, 1) * uniform(fit, 0, 1);
    const double scale = 1 + reach * uniform(fit, -most_change.tall, most_change.tall);
    mancala_shape shape = fit->best->shape;
    shape.tall *= scale;
    shape.low *= 1 + reach * uniform(fit, -most_change.low, most_change.low);
    shape.right *= scale + reach * uniform(fit, -most_change.right, most_change.right);
    return shape;
}

/* The search's work goes by the square root of all boards. The fit should take far less. */
static bool is_worth_another_trial(const mancala_fit *fit, const mancala_problem *problem)
{
    if (fit->first_floor == 0)
        return true;
    if (fit->best->shape.tall == 0) /* the distance alone has no weight to vary */
        return false;
    const double spent = (double)fit->work / (double)FIT_WORK_PER_ROOT;
    double boards = 1;
    for (int i = 1; i <= problem->buckets && boards <= spent * spent; i++)
        boards *= (double)(problem->stones + i) / i;
    return fit->trials < MOST_TRIALS && fit->work < MOST_FIT_WORK && spent * spent < boards;
}

static void judge_trial(mancala_fit *fit, const mancala_problem *problem)
{
    mancala_floor *floor = fit->trial;
    const int64_t credit = mancala_credit(&floor->weights, problem->board, problem->buckets);
    const int64_t height = mancala_floor_of(floor, problem->stones, credit);
    if (floor->is_sound && height > fit->first_floor) {
        fit->first_floor = height;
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
