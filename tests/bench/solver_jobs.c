/* Times the jobs of solver_job.c, by turns with another build of the library if there is one. */
#include "bench.h"

#include <math.h>
#include <stdio.h>

#ifndef OTHER_SOLVER_JOB
#define OTHER_SOLVER_JOB ""
#endif

typedef struct timed_job {
    const char *name;
    int buckets;
    int stones;
    int seeds;
    int seeds_per_run; /* few, so that a drift in the machine's speed falls on both builds */
    int kib;           /* the memory for costs, or 0 for the default */
    int milliseconds;  /* for a bucket's cost, or a game's grades; or 0 for no limit */
} timed_job;

typedef struct job_total {
    double seconds;
    double moves;
    double costs;
    double open_costs;
    double open_moves;
    double last_digest; /* of the answers in the latest run */
} job_total;

static void add_run(job_total *total, const char *path, const timed_job *job, int first_seed)
{
    const run result =
        run_program(path, "%s %d %d %d %d %d %d", job->name, job->buckets, job->stones, first_seed,
                    first_seed + job->seeds_per_run - 1, job->kib, job->milliseconds);
    total->seconds += json_number(&result, "seconds");
    total->moves += json_number(&result, "moves");
    total->costs += json_number(&result, "\"costs");
    total->open_costs += json_number(&result, "open_costs");
    total->open_moves += json_number(&result, "open_moves");
    total->last_digest = json_number(&result, "digest");
}

static void print_exact_costs(const job_total *total)
{
    printf(" %.0f of %.0f exact, bounds %.2f apart on average", total->costs - total->open_costs,
           total->costs, total->open_moves / total->costs);
}

/* Returns how many times as fast as the other build it was, or 0 if there is none. */
static double time_job(const timed_job *job)
{
    const bool has_other = OTHER_SOLVER_JOB[0] != '\0';
    job_total ours = {0};
    job_total other = {0};
    for (int seed = 1; seed <= job->seeds; seed += job->seeds_per_run) {
        add_run(&ours, SOLVER_JOB, job, seed);
        if (has_other) {
            add_run(&other, OTHER_SOLVER_JOB, job, seed);
            require(other.last_digest == ours.last_digest, "the same answers");
        }
    }
    printf("%s, %d x %d, %d seeds: mean %.4f s", job->name, job->buckets, job->stones, job->seeds,
           ours.seconds / job->seeds);
    if (has_other)
        printf(", %.2f times as fast as the other build", other.seconds / ours.seconds);
    if (ours.moves > 0)
        printf("; %.0f moves in all", ours.moves);
    if (other.moves > 0)
        printf(", against %.0f", other.moves);
    const bool is_limited = job->kib > 0 || job->milliseconds > 0;
    if (job->kib > 0)
        printf("; in %d KiB", job->kib);
    if (job->milliseconds > 0)
        printf("; in %d ms", job->milliseconds);
    if (is_limited) {
        printf(":");
        print_exact_costs(&ours);
    }
    if (is_limited && has_other) {
        printf("; against");
        print_exact_costs(&other);
    }
    printf("\n");
    return other.seconds / ours.seconds;
}

void bench_costs(void)
{
    static const timed_job roomy[] = {{"costs", 6, 48, 60, 5, 0, 0},
                                      {"costs", 8, 32, 100, 10, 0, 0},
                                      {"costs", 8, 48, 20, 1, 0, 0},
                                      {"costs", 10, 40, 20, 1, 0, 0},
                                      {"costs", 12, 48, 5, 1, 0, 0}};
    static const timed_job others[] = {
        {"costs", 5, 9, 2000, 200, 0, 0},        {"costs", 6, 24, 500, 50, 0, 0},
        {"costs", 6, 36, 30, 10, 200, 0},        {"costs", 8, 32, 30, 5, 1 << 10, 0},
        {"costs", 10, 40, 10, 1, 16 << 10, 0},   {"costs", 12, 48, 3, 1, 64 << 10, 0},
        {"costs", 10, 40, 30, 5, 0, 4},          {"costs", 12, 48, 30, 5, 0, 16},
        {"costs", 14, 56, 30, 5, 0, 16},         {"grades", 10, 40, 20, 1, 64 << 10, 200},
        {"grades", 12, 48, 8, 1, 64 << 10, 2000}};
    const size_t sizes = sizeof roomy / sizeof *roomy;
    double product = 1;
    for (size_t i = 0; i < sizes; i++)
        product *= time_job(&roomy[i]);
    if (product > 0)
        printf("The geometric mean of those: %.2f times as fast\n",
               pow(product, 1.0 / (double)sizes));
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        time_job(&others[i]);
}

void bench_solver_jobs(void)
{
    static const timed_job jobs[] = {
        {"proof", 4, 100, 200, 20, 0, 0},   {"proof", 6, 24, 1000, 100, 0, 0},
        {"proof", 6, 48, 100, 10, 0, 0},    {"proof", 6, 72, 20, 2, 0, 0},
        {"proof", 6, 100, 5, 1, 0, 0},      {"proof", 8, 32, 200, 20, 0, 0},
        {"proof", 8, 48, 40, 2, 0, 0},      {"proof", 10, 30, 100, 10, 0, 0},
        {"proof", 10, 40, 40, 2, 0, 0},     {"proof", 12, 48, 20, 1, 0, 0},
        {"difficulty", 8, 32, 40, 4, 0, 0}, {"deal", 6, 24, 50, 5, 0, 0},
        {"deal", 6, 36, 20, 2, 0, 0},       {"deal", 8, 32, 10, 1, 0, 0},
        {"deal", 10, 40, 3, 1, 0, 0},       {"game", 10, 40, 10, 1, 0, 0},
        {"game", 12, 48, 2, 1, 0, 0},       {"review", 10, 40, 10, 1, 0, 0},
        {"review", 12, 48, 2, 1, 0, 0},     {"late", 12, 48, 5, 1, 0, 0},
        {"late", 14, 56, 5, 1, 0, 0},       {"line", 6, 1000, 5, 1, 0, 0},
        {"line", 12, 100, 10, 1, 0, 0},     {"line", 14, 56, 10, 1, 0, 0},
        {"line", 40, 60, 5, 1, 0, 0}};
    for (size_t i = 0; i < sizeof jobs / sizeof *jobs; i++)
        time_job(&jobs[i]);
}
