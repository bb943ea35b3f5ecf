#ifndef TESTS_BENCH_BENCH_H
#define TESTS_BENCH_BENCH_H

#include <boardgames/boardgames.h>

void bench_solver(void);
void bench_large_deals(void);
void bench_solver_jobs(void);
void bench_costs(void);
void bench_lines(void);
void bench_puzzles(void);
void bench_odds(void);
void bench_scale(void);

mancala_game *dealt(int buckets, int stones, uint64_t seed);
enum { BOARD_TEXT = 8 * MANCALA_MAX_BUCKETS };
void write_deal(char text[BOARD_TEXT], int buckets, int stones, uint64_t seed,
                const char *separator);

/* Each short measurement is made this often, by turns with what it is compared to. */
enum { REPEATS = 7 };
void sort(double *values, size_t count);
double median(double values[REPEATS]);

typedef struct run {
    double seconds;
    double peak_mib;
    uint64_t output_bytes;
    uint64_t output_lines;
    char output[8192]; /* the start of it */
} run;

/* Runs a program, and ends the benchmark if it fails. Spaces part the arguments. */
__attribute__((format(printf, 2, 3))) run run_program(const char *path, const char *format, ...);
/* The number after a key in the output. */
double json_number(const run *result, const char *key);

/* Runs `PATH ARGUMENTS --threads N` on one thread and on two, and prints the gain. */
void print_two_core_gain(const char *label, const char *path, const char *arguments);

/* A benchmark of wrong results is worthless, so this ends it. */
_Noreturn void give_up(const char *what);
#define require(condition, what) ((condition) ? (void)0 : give_up(what))

#endif
