/* What the unit tests share. They keep to the asserts that cmocka 1.1 and 2.0 both have. */
#ifndef TESTS_UNIT_SUPPORT_H
#define TESTS_UNIT_SUPPORT_H

#include <boardgames/boardgames.h>

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))
#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define assert_ok(call) assert_int_equal(call, BOARDGAMES_OK)
#define assert_fails(call, reason) assert_int_equal(call, BOARDGAMES_ERR_##reason)
#define assert_near(value, expected, tolerance)                                              \
    do {                                                                                     \
        if (!(fabs((value) - (expected)) <= (tolerance)))                                    \
            fail_msg("%s is %.12g, not %.12g", #value, (double)(value), (double)(expected)); \
    } while (0)

/* Checks that a failed call clears its handle out-parameter, which it names. */
#define assert_fails_and_clears(handle, call, reason) \
    do {                                              \
        (handle) = (void *)&(handle);                 \
        assert_fails(call, reason);                   \
        assert_null(handle);                          \
    } while (0)

enum { TEXT_SIZE = 4096 };
typedef struct text {
    char chars[TEXT_SIZE];
} text;

boardgames_rng *seeded(uint64_t seed);
int random_below(boardgames_rng *rng, int bound);
/* A generator callback that always gives the uint32_t at `context`. */
uint32_t draw_constant(void *context, uint32_t bound);

/* These take numbers with commas, and stop at anything else. */
int read_numbers(const char *list, double *numbers);
mancala_game *board_of(const char *stones);
lcr_game *position_of(const char *chips);
lcr_game *table_of(int players, int chips);
/* Returns the same game. */
lcr_game *with_rules(lcr_game *game, unsigned rules);
/* Frees the game. */
lcr_match *match_of(lcr_game *game, uint64_t seed);

/* All that the getters tell, so that two states can be compared. */
text describe_mancala(const mancala_game *game);
text describe_lcr(const lcr_game *game);
text describe_transfers(const lcr_game *game);
void assert_same_game(const lcr_game *game, const lcr_game *expected);

typedef size_t (*match_save_fn)(const lcr_match *match, char *buffer, size_t size);
/* Checks that a buffer of each size gets as much of the file as fits. */
void assert_saves_at_any_size(match_save_fn save, const lcr_match *match, text file);

/* Plays the line on a copy, and checks that it wins on its last move. */
void assert_wins(const mancala_game *game, const mancala_solution *solution);

/* A 0 leaves that option at its default. */
boardgames_options *options_of(size_t memory, double seconds, int threads);

typedef struct progress_log {
    int cancel_at; /* the report to refuse, from 1; 0 for none */
    int reports;
    double last;
} progress_log;
/* Checks each report, and keeps count in `log`. */
void watch_progress(boardgames_options *options, progress_log *log);

text read_data(const char *name);
/* Replaces the first `old`, which must be there. */
text edited(text original, const char *old, const char *replacement);

#endif
