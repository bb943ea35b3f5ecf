/* Times the jobs of solver_job.c, by turns with another build of the library if there is one. */
#include "bench.h"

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
} timed_job;

typedef struct job_total {
    double seconds;
    double moves;
    double last_digest; /* of the answers in the latest run */
} job_total;

static void add_run(job_total *total, const char *path, const timed_job *job, int first_seed)
{
    const run result = run_program(path, "%s %d %d %d %d", job->name, job->buckets, job->stones,
                                   first_seed, first_seed + job->seeds_per_run - 1);
    total->seconds += json_number(&result, "seconds");
    total->moves += json_number(&result, "moves");
    total->last_digest = json_number(&result, "digest");
}

static void time_job(const timed_job *job)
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
    printf("\n");
}

void bench_solver_jobs(void)
{
    static const timed_job jobs[] = {
        {"proof", 4, 100, 200, 20},   {"proof", 6, 24, 1000, 100}, {"proof", 6, 48, 100, 10},
        {"proof", 6, 72, 20, 2},      {"proof", 6, 100, 5, 1},     {"proof", 8, 32, 200, 20},
        {"proof", 8, 48, 40, 2},      {"proof", 10, 30, 100, 10},  {"proof", 10, 40, 40, 2},
        {"proof", 12, 48, 20, 1},     {"costs", 6, 24, 500, 50},   {"costs", 10, 40, 10, 1},
        {"difficulty", 8, 32, 40, 4}, {"deal", 6, 24, 50, 5},      {"deal", 6, 36, 20, 2},
        {"deal", 8, 32, 10, 1},       {"deal", 10, 40, 3, 1},      {"game", 10, 40, 10, 1},
        {"game", 12, 48, 2, 1},       {"review", 10, 40, 10, 1},   {"review", 12, 48, 2, 1},
        {"late", 12, 48, 5, 1},       {"late", 14, 56, 5, 1},      {"line", 6, 1000, 5, 1},
        {"line", 12, 100, 10, 1},     {"line", 14, 56, 10, 1},     {"line", 40, 60, 5, 1}};
    for (size_t i = 0; i < sizeof jobs / sizeof *jobs; i++)
        time_job(&jobs[i]);
}
