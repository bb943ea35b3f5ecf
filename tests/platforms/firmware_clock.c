/* QEMU's -icount ties the timer to the instructions, so these times are the same on every run. */
#include "firmware_clock.h"

#include "answers.h"

#include <time.h>

/* The board's counter, which goes up by one after each `prescale` + 1 cycles. */
typedef struct timer {
    uint32_t ticks;
    uint32_t prescale;
} timer;

extern volatile timer board_timer; /* firmware.ld gives its address */
static bool is_clock_missing;

clock_t clock(void)
{
    return is_clock_missing ? (clock_t)-1 : board_timer.ticks;
}

void start_clock(void)
{
    const uint32_t cycles_per_second = 25000000;
    board_timer.prescale = cycles_per_second / CLOCKS_PER_SEC - 1;
}

static double seconds_since(uint32_t ticks)
{
    return (double)(board_timer.ticks - ticks) / CLOCKS_PER_SEC;
}

static boardgames_options *limited_to(double seconds)
{
    boardgames_options *options = NULL;
    CHECK_OK(boardgames_options_new(&options));
    CHECK_OK(boardgames_options_set_memory_limit(options, 160 << 10));
    CHECK_OK(boardgames_options_set_time_limit(options, seconds));
    return options;
}

static void check_victims_within(double seconds, const lcr_game *game, uint64_t seed)
{
    boardgames_options *options = limited_to(seconds);
    boardgames_rng *rng = NULL;
    lcr_match *match = NULL;
    CHECK_OK(boardgames_rng_new(&rng, seed));
    CHECK_OK(lcr_match_new(&match, game, rng));
    CHECK_OK(lcr_match_roll(match, "Wdd"));
    double chances[LCR_WILD_MAX_PLAYERS];
    const uint32_t started = board_timer.ticks;
    CHECK_OK(lcr_odds_rate_victims(chances, LCR_WILD_MAX_PLAYERS, match, 0, seed, options));
    CHECK(seconds_since(started) < 2 * seconds);
    lcr_match_free(match);
    boardgames_rng_free(rng);
    boardgames_options_free(options);
}

/* Gives the games of the sample. */
static uint64_t check_odds_within(double seconds, int players, int chips, unsigned rules)
{
    const uint64_t seed = (uint64_t)players;
    boardgames_options *options = limited_to(seconds);
    lcr_game *game = table_of(players, chips);
    lcr_odds *odds = NULL;
    CHECK_OK(lcr_game_set_rules(game, rules));
    const uint32_t started = board_timer.ticks;
    CHECK_OK(lcr_odds_compute(&odds, game, seed, options));
    CHECK(seconds_since(started) < 2 * seconds);
    if (rules & LCR_RULE_WILD && players > 2)
        check_victims_within(seconds, game, seed);
    const uint64_t games = lcr_odds_games(odds);
    lcr_odds_free(odds);
    lcr_game_free(game);
    boardgames_options_free(options);
    return games;
}

/* The board is far too large to prove. */
static boardgames_status solve_for_ever(const boardgames_options *options)
{
    mancala_game *game = NULL;
    mancala_solver *solver = NULL;
    mancala_solution *line = NULL;
    CHECK_OK(mancala_new_from_board(&game, (const int[12]){90, 90, 90, 90, 90, 90}, 12));
    CHECK_OK(mancala_solver_new(&solver));
    const boardgames_status status = mancala_solver_solve(&line, solver, game, options);
    CHECK(mancala_solver_can_go_on(solver));
    mancala_solution_free(line);
    mancala_solver_free(solver);
    mancala_free(game);
    return status;
}

/* A simulation reads the clock at every tick, and so also sees the -1 of a host with no clock. */
static void check_a_limit_as_the_clock_wraps_round(void)
{
    boardgames_options *options = limited_to(1);
    lcr_game *game = table_of(500, LCR_MAX_CHIPS);
    lcr_odds *odds = NULL;
    const uint32_t started = UINT32_MAX - CLOCKS_PER_SEC / 4;
    board_timer.ticks = started;
    CHECK(lcr_odds_simulate(&odds, game, 1, 1, options) == BOARDGAMES_ERR_LIMIT);
    CHECK(seconds_since(started) >= 1 && seconds_since(started) < 1.2);
    lcr_game_free(game);
    boardgames_options_free(options);
}

static bool cancel_at_third_report(void *reports, double fraction)
{
    (void)fraction;
    return ++*(int *)reports < 3;
}

static void check_a_host_with_no_clock(void)
{
    is_clock_missing = true;
    boardgames_options *options = limited_to(1000);
    const uint32_t started = board_timer.ticks;
    CHECK_OK(solve_for_ever(options));
    CHECK(seconds_since(started) < 1);
    CHECK(check_odds_within(1, 4, 3, 0) >= 100);

    int reports = 0;
    CHECK_OK(boardgames_options_set_time_limit(options, 0));
    CHECK_OK(boardgames_options_set_progress(options, cancel_at_third_report, &reports));
    CHECK(solve_for_ever(options) == BOARDGAMES_ERR_CANCELLED);
    boardgames_options_free(options);
    is_clock_missing = false;
}

void check_time_limits(void)
{
    static const unsigned rules[] = {0, LCR_RULE_WILD, LCR_RULE_WILD | LCR_RULE_DOT_OUT};
    for (int players = 2; players <= 12; players += players / 2) {
        for (size_t i = 0; i < sizeof rules / sizeof *rules; i++) {
            check_odds_within(0.25, players, 3, rules[i]);
            check_odds_within(1, players, 12, rules[i]);
        }
    }
    CHECK(check_odds_within(1, 4, 3, 0) >= 1000);
    check_a_limit_as_the_clock_wraps_round();
    check_a_host_with_no_clock();
}
