#include "bench.h"

#include "core/platform.h"

#include <math.h>
#include <stdio.h>

enum { DEALS = 20 };

static mancala_solver *new_solver(void)
{
    mancala_solver *solver = NULL;
    require(mancala_solver_new(&solver) == BOARDGAMES_OK, "a solver");
    return solver;
}

static void prove(const mancala_game *game)
{
    mancala_solver *solver = new_solver();
    mancala_solution *solution = NULL;
    mancala_solver_solve(&solution, solver, game, NULL);
    require(mancala_solution_is_optimal(solution), "a proof");
    mancala_solution_free(solution);
    mancala_solver_free(solver);
}

static void difficulty_against_proof(int buckets, int stones)
{
    double seconds[DEALS];
    double ratio[DEALS];
    for (int deal = 0; deal < DEALS; deal++) {
        mancala_game *game = dealt(buckets, stones, (uint64_t)deal + 1);
        const double started = boardgames_now();
        prove(game);
        const double proven = boardgames_now();
        mancala_solver *solver = new_solver();
        require(mancala_solver_difficulty(&(double){0}, solver, game, NULL) == BOARDGAMES_OK,
                "a difficulty");
        mancala_solver_free(solver);
        seconds[deal] = boardgames_now() - proven;
        ratio[deal] = seconds[deal] / (proven - started);
        mancala_free(game);
    }
    sort(seconds, DEALS);
    sort(ratio, DEALS);
    printf("Difficulty of %d x %d: median %.4f s and %.1f times the proof; at most %.1f times\n",
           buckets, stones, seconds[DEALS / 2], ratio[DEALS / 2], ratio[DEALS - 1]);
}

typedef struct progress_watch {
    double moved_at;
    int percent;
    double longest_wait; /* for the next whole percent */
} progress_watch;

static bool watch_percent(void *context, double fraction)
{
    progress_watch *watch = context;
    const double now = boardgames_now();
    watch->longest_wait = fmax(watch->longest_wait, now - watch->moved_at);
    if ((int)(100 * fraction) > watch->percent) {
        watch->percent = (int)(100 * fraction);
        watch->moved_at = now;
    }
    return true;
}

/* Makes the hard deal of seed 1 in as many calls as it takes. Returns the seconds. */
static double deal_by_level(int buckets, int stones, const boardgames_options *options,
                            boardgames_status expected)
{
    boardgames_rng *rng = NULL;
    mancala_game *game = NULL;
    mancala_solver *solver = new_solver();
    boardgames_rng_new(&rng, 1);
    const double started = boardgames_now();
    boardgames_status status = BOARDGAMES_OK;
    do
        status = mancala_solver_deal(&game, solver, buckets, stones, MANCALA_HARD, rng, options);
    while (mancala_solver_can_go_on(solver));
    const double seconds = boardgames_now() - started;
    require(status == expected, "a deal by level");
    mancala_free(game);
    mancala_solver_free(solver);
    boardgames_rng_free(rng);
    return seconds;
}

static boardgames_options *options_within(double seconds)
{
    boardgames_options *options = NULL;
    require(boardgames_options_new(&options) == BOARDGAMES_OK, "options");
    boardgames_options_set_time_limit(options, seconds);
    return options;
}

static void deal_with_progress(int buckets, int stones)
{
    progress_watch watch = {.moved_at = boardgames_now()};
    boardgames_options *options = options_within(0);
    boardgames_options_set_progress(options, watch_percent, &watch);
    const double seconds = deal_by_level(buckets, stones, options, BOARDGAMES_OK);
    printf(
        "A hard deal of %d x %d: %.1f s; its progress stayed on one percent for at most %.1f s\n",
        buckets, stones, seconds, watch.longest_wait);
    boardgames_options_free(options);
}

static void deal_in_frames(int buckets, int stones)
{
    boardgames_options *options = options_within(0.010);
    double ratio[REPEATS];
    for (int i = 0; i < REPEATS; i++)
        ratio[i] = deal_by_level(buckets, stones, options, BOARDGAMES_OK) /
                   deal_by_level(buckets, stones, NULL, BOARDGAMES_OK);
    printf("A hard deal of %d x %d in calls of 10 ms: %.2f times the time of one call\n", buckets,
           stones, median(ratio));
    boardgames_options_free(options);
}

static void refusal(int buckets, int stones)
{
    printf("A hard deal of %d x %d: refused in %.6f s\n", buckets, stones,
           deal_by_level(buckets, stones, NULL, BOARDGAMES_ERR_LIMIT));
}

/* Asks about the games by turns, 4 ms each, until both are proven. Returns the seconds. */
static double prove_by_turns(mancala_game *const games[2], mancala_solver *const solvers[2])
{
    boardgames_options *options = options_within(0.004);
    const double started = boardgames_now();
    for (int proven = 0; proven < 2;) {
        proven = 0;
        for (int i = 0; i < 2; i++) {
            mancala_solution *line = NULL;
            require(!mancala_solver_solve(&line, solvers[i], games[i], options), "a turn");
            proven += mancala_solution_is_optimal(line);
            mancala_solution_free(line);
        }
    }
    boardgames_options_free(options);
    return boardgames_now() - started;
}

static void par_and_hint(void)
{
    double on_one = 0;
    double on_two = 0;
    for (uint64_t seed = 1; seed <= DEALS; seed++) {
        mancala_game *const games[] = {dealt(10, 40, seed), dealt(10, 40, seed)};
        require(!mancala_move(games[1], 0), "a move");
        mancala_solver *const solvers[] = {new_solver(), new_solver(), new_solver()};
        on_one += prove_by_turns(games, (mancala_solver *const[]){solvers[2], solvers[2]});
        on_two += prove_by_turns(games, solvers);
        for (int i = 0; i < 3; i++)
            mancala_solver_free(solvers[i]);
        mancala_free(games[0]);
        mancala_free(games[1]);
    }
    printf("Par and a hint of 10 x 40 by turns on one solver: %.2f s, %.2f times the time of two\n",
           on_one / DEALS, on_one / on_two);
}

void bench_puzzles(void)
{
    difficulty_against_proof(6, 24);
    difficulty_against_proof(8, 32);
    par_and_hint();
    deal_in_frames(8, 32);
    deal_with_progress(10, 40);
    refusal(12, 48);
    refusal(1000, 1000000);
}
