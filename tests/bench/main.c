/* Usage: benchmark [solver|solver-jobs|costs|lines|large-deals|puzzles|odds|scale] */
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* A child's peak memory counts from its parent's, so no part may leave its heap to the next. */
static void run_apart(void (*part)(void), const char *name)
{
    const pid_t id = fork();
    if (id == 0) {
        part();
        exit(EXIT_SUCCESS);
    }
    int status = 0;
    require(id > 0 && waitpid(id, &status, 0) == id && status == 0, name);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {{"solver", bench_solver},
                 {"solver-jobs", bench_solver_jobs},
                 {"costs", bench_costs},
                 {"lines", bench_lines},
                 {"large-deals", bench_large_deals},
                 {"puzzles", bench_puzzles},
                 {"odds", bench_odds},
                 {"scale", bench_scale}};

    setvbuf(stdout, NULL, _IOLBF, 0);
    bool ran = false;
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        if (argc < 2 || strcmp(argv[1], parts[i].name) == 0) {
            printf("\n== %s ==\n", parts[i].name);
            run_apart(parts[i].run, parts[i].name);
            ran = true;
        }
    }
    require(ran, "a part that docs/performance.md names");
    return 0;
}
