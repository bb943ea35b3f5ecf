/* Usage: benchmark [solver|odds|scale] */
#include "bench.h"

#include <stdio.h>
#include <string.h>

int main(int argc, char **argv)
{
    /* Scale is last: a child's peak memory counts from this process's, which that part raises. */
    static const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {{"solver", bench_solver}, {"odds", bench_odds}, {"scale", bench_scale}};

    setvbuf(stdout, NULL, _IOLBF, 0);
    bool ran = false;
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        if (argc < 2 || strcmp(argv[1], parts[i].name) == 0) {
            printf("\n== %s ==\n", parts[i].name);
            parts[i].run();
            ran = true;
        }
    }
    require(ran, "the part is solver, odds or scale");
    return 0;
}
