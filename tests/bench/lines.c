/* How short the lines are after a given time, by turns with another build if there is one. */
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef OTHER_LINE_JOB
static const char *const builds[] = {LINE_JOB, OTHER_LINE_JOB};
#else
static const char *const builds[] = {LINE_JOB};
#endif

static const double limits[] = {0.016, 0.1, 1};

enum { BUILDS = sizeof builds / sizeof *builds, LIMITS = sizeof limits / sizeof *limits };

typedef struct line_totals {
    int moves[BUILDS][LIMITS];
} line_totals;

static int moves_of(int build, const char *job, double seconds, const char *board)
{
    const run result = run_program(builds[build], "%s %g %s", job, seconds, board);
    return (int)json_number(&result, "moves");
}

/* No line may be shorter than `fewest`, and only the moves beyond that count. */
static void add_lines(line_totals *totals, const char *board, int fewest)
{
    for (int limit = 0; limit < LIMITS; limit++) {
        for (int build = 0; build < BUILDS; build++) {
            const int moves = moves_of(build, "line", limits[limit], board);
            require(moves >= fewest, board);
            totals->moves[build][limit] += moves - fewest;
        }
    }
}

static void print_totals(const line_totals *totals)
{
    for (int limit = 0; limit < LIMITS; limit++) {
        printf("%s %d after %g s", limit > 0 ? ";" : ":", totals->moves[0][limit], limits[limit]);
        for (int build = 1; build < BUILDS; build++)
            printf(", against %d", totals->moves[build][limit]);
    }
    printf("\n");
}

static void full_size_deals(void)
{
    FILE *file = fopen(TEST_DATA "/mancala/full-size.tsv", "r");
    char board[BOARD_TEXT];
    require(file && fgets(board, sizeof board, file), "the full-size deals");

    line_totals totals = {0};
    int pars[BUILDS] = {0};
    int count = 0;
    for (; fgets(board, sizeof board, file); count++) {
        const int fewest = (int)strtol(strchr(board, '\t'), NULL, 10);
        board[strcspn(board, "\t")] = '\0';
        add_lines(&totals, board, fewest);
        for (int build = 0; build < BUILDS; build++)
            pars[build] += moves_of(build, "hints", 1, board) == fewest;
    }
    fclose(file);
    printf("12 x 48, %d known deals, moves over the fewest", count);
    print_totals(&totals);
    printf("Following hints of 1 s makes par on %d of them", pars[0]);
    for (int build = 1; build < BUILDS; build++)
        printf(", against %d", pars[build]);
    printf("\n");
}

static void seeded_deals(int buckets, int stones, int seeds)
{
    line_totals totals = {0};
    for (int seed = 1; seed <= seeds; seed++) {
        char board[BOARD_TEXT];
        write_deal(board, buckets, stones, (uint64_t)seed, ",");
        add_lines(&totals, board, 0);
    }
    printf("%d x %d, %d seeds, moves in all", buckets, stones, seeds);
    print_totals(&totals);
}

void bench_lines(void)
{
    static const int sizes[][3] = {
        {14, 56, 30},  {15, 75, 30},   {12, 60, 20},     {8, 120, 10},    {6, 1000, 5},
        {30, 100, 10}, {100, 100, 10}, {1000, 10000, 3}, {2, 1000000, 3}, {1000, 1000000, 3}};
    full_size_deals();
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++)
        seeded_deals(sizes[i][0], sizes[i][1], sizes[i][2]);
}
