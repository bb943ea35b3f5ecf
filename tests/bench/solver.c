#include "bench.h"

#include "core/platform.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

enum { MOST_DEALS = 200 };

mancala_game *dealt(int buckets, int stones, uint64_t seed)
{
    boardgames_rng *rng = NULL;
    mancala_game *game = NULL;
    boardgames_rng_new(&rng, seed);
    require(mancala_new(&game, buckets, stones, rng) == BOARDGAMES_OK, "a deal");
    boardgames_rng_free(rng);
    return game;
}

void write_deal(char text[BOARD_TEXT], int buckets, int stones, uint64_t seed,
                const char *separator)
{
    mancala_game *game = dealt(buckets, stones, seed);
    for (int i = 0, length = 0; i < buckets; i++)
        length += snprintf(text + length, BOARD_TEXT - (size_t)length, "%s%d",
                           i > 0 ? separator : "", mancala_stones(game, i));
    mancala_free(game);
}

static void against_baseline(int buckets, int stones, uint64_t seed)
{
    char board[BOARD_TEXT];
    write_deal(board, buckets, stones, seed, " ");
    const run baseline = run_program(MANCALA_BASELINE, "%s", board);
    double seconds[REPEATS];
    run ours;
    for (int i = 0; i < REPEATS; i++) {
        ours = run_program(MANCALA, "solve %s --json", board);
        require(json_number(&ours, "lower_bound") == strtod(baseline.output, NULL), board);
        seconds[i] = ours.seconds;
    }
    printf(
        "%d x %d, seed %d: %.3f s and %.0f MiB; baseline %.1f s and %.0f MiB; %.0f times as fast\n",
        buckets, stones, (int)seed, median(seconds), ours.peak_mib, baseline.seconds,
        baseline.peak_mib, baseline.seconds / median(seconds));
}

static void known_boards(const char *path)
{
    FILE *file = fopen(path, "r");
    char board[128];
    require(file && fgets(board, sizeof board, file), "the known boards");

    int count = 0;
    int large = 0;
    double excess = 0;
    run worst = {0};
    run worst_cramped = {0};
    while (fgets(board, sizeof board, file)) {
        const double fewest = strtod(strchr(board, '\t'), NULL);
        board[strcspn(board, "\t")] = '\0';
        const run full = run_program(MANCALA, "solve %s --json", board);
        require(json_number(&full, "length") == fewest &&
                    json_number(&full, "lower_bound") == fewest,
                board);
        worst.seconds = fmax(worst.seconds, full.seconds);
        worst.peak_mib = fmax(worst.peak_mib, full.peak_mib);
        count++;

        const run cramped = run_program(MANCALA, "solve %s --json --memory 16 --time 1", board);
        require(json_number(&cramped, "lower_bound") <= fewest, board);
        worst_cramped.peak_mib = fmax(worst_cramped.peak_mib, cramped.peak_mib);
        large += strstr(cramped.output, "false") != NULL;
        excess += json_number(&cramped, "length") - fewest;
    }
    fclose(file);
    printf("%d known boards: all proven, in at most %.1f s and %.0f MiB\n", count, worst.seconds,
           worst.peak_mib);
    printf("With 16 MiB and 1 s: %d not proven, on average %.2f moves over; at most %.1f MiB, %.1f "
           "of them the idle program's\n",
           large, excess / fmax(large, 1), worst_cramped.peak_mib,
           run_program(MANCALA, "solve 1").peak_mib);
}

static void deals(int buckets, int stones, int count)
{
    double seconds[MOST_DEALS];
    double peak_mib = 0;
    int proven = 0;
    for (int i = 0; i < count; i++) {
        const run ours =
            run_program(MANCALA, "solve --buckets %d --stones %d --seed %d --time 600 --json",
                        buckets, stones, i + 1);
        proven += strstr(ours.output, "true") != NULL;
        seconds[i] = ours.seconds;
        peak_mib = fmax(peak_mib, ours.peak_mib);
    }
    sort(seconds, (size_t)count);
    printf("%d x %d: %d of %d deals proven; median %.3f s; at most %.3f s and %.0f MiB\n", buckets,
           stones, proven, count, seconds[count / 2], seconds[count - 1], peak_mib);
}

/* The total time of a proof in calls of at most `slice` seconds, and the longest call. */
static double prove_in_slices(const mancala_game *game, double slice, double *longest)
{
    boardgames_options *options = NULL;
    mancala_solver *solver = NULL;
    mancala_solution *solution = NULL;
    require(!boardgames_options_new(&options) && !mancala_solver_new(&solver), "a solver");
    boardgames_options_set_time_limit(options, slice);
    const double started = boardgames_now();
    while (!mancala_solution_is_optimal(solution)) {
        const double called = boardgames_now();
        mancala_solution_free(solution);
        require(!mancala_solver_solve(&solution, solver, game, options), "a slice");
        *longest = fmax(*longest, boardgames_now() - called);
    }
    const double total = boardgames_now() - started;
    mancala_solution_free(solution);
    mancala_solver_free(solver);
    boardgames_options_free(options);
    return total;
}

static void in_frames(void)
{
    mancala_game *game = NULL;
    require(!mancala_new_from_board(&game, (const int[]){3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3}, 12),
            "a board");
    double ratio[REPEATS];
    double longest[REPEATS] = {0};
    for (int i = 0; i < REPEATS; i++)
        ratio[i] =
            prove_in_slices(game, 0.010, &longest[i]) / prove_in_slices(game, 0, &(double){0});
    printf("12 buckets of 3 in calls of 10 ms: %.2f times the time of one call; the longest took "
           "%.0f ms\n",
           median(ratio), 1000 * median(longest));
    mancala_free(game);
}

static double peak_mib(void)
{
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

/* The board is never proven, so the calls go on until every table has grown to its largest. */
static void in_short_calls(void)
{
    mancala_game *game = dealt(14, 56, 1);
    boardgames_options *options = NULL;
    mancala_solver *solver = NULL;
    mancala_solution *solution = NULL;
    require(!boardgames_options_new(&options) && !mancala_solver_new(&solver), "a solver");
    boardgames_options_set_time_limit(options, 0.002);
    double longest = 0;
    double most_growth = 0;
    int calls = 0;
    int late = 0;
    for (; !mancala_solution_is_final(solution); calls++) {
        mancala_solution_free(solution);
        const double held = peak_mib();
        const double called = boardgames_now();
        require(!mancala_solver_solve(&solution, solver, game, options), "a short call");
        const double seconds = boardgames_now() - called;
        longest = fmax(longest, seconds);
        late += seconds > 0.016;
        most_growth = fmax(most_growth, peak_mib() - held);
    }
    printf("14 x 56 in %d calls of 2 ms: %d took over 16 ms, and the longest %.0f ms; one added at "
           "most %.0f of %.0f MiB\n",
           calls, late, 1000 * longest, most_growth, peak_mib());
    mancala_solution_free(solution);
    mancala_solver_free(solver);
    boardgames_options_free(options);
    mancala_free(game);
}

static void against_the_clock(void)
{
    static const int sizes[][2] = {{2, 1000000}, {3, 100000},  {6, 1000},      {12, 100},
                                   {40, 60},     {1000, 1000}, {1000, 1000000}};
    char board[BOARD_TEXT];
    double slowest = 0;
    run last;
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        write_deal(board, sizes[i][0], sizes[i][1], 1, ",");
        last = run_program(MANCALA, "solve %s --time 0.3 --json", board);
        slowest = fmax(slowest, last.seconds);
    }
    printf("A time limit of 0.3 s, on seven large boards: at most %.2f s\n", slowest);
    printf("1000 x 1000000: a line of %.0f moves, found and printed in %.2f s\n",
           json_number(&last, "length"), last.seconds);
}

void bench_solver(void)
{
    for (uint64_t seed = 1; seed <= 3; seed++)
        against_baseline(6, 48, seed);
    for (uint64_t seed = 1; seed <= 2; seed++)
        against_baseline(8, 32, seed);
    static const int sizes[][2] = {{4, 100}, {6, 72}, {8, 48}, {10, 30}, {10, 40}};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++)
        deals(sizes[i][0], sizes[i][1], 20);
    known_boards(TEST_DATA "/mancala/fewest-moves.tsv");
    known_boards(TEST_DATA "/mancala/wide-boards.tsv");
    in_frames();
    against_the_clock();
    in_short_calls();
}

void bench_large_deals(void)
{
    deals(12, 48, MOST_DEALS);
}
