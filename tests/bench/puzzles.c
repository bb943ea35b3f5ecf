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

static int fewest_moves(const mancala_game *game)
{
    mancala_solver *solver = new_solver();
    mancala_solution *solution = NULL;
    mancala_solver_solve(&solution, solver, game, NULL);
    require(mancala_solution_is_optimal(solution), "a proof");
    const int length = mancala_solution_length(solution);
    mancala_solution_free(solution);
    mancala_solver_free(solver);
    return length;
}

/* The baseline solves each child with a new solver. The best of them gives the parent's length. */
static double costs_by_children(mancala_game *game, int *costs)
{
    const double started = boardgames_now();
    int fewest = MANCALA_MAX_STONES;
    for (int i = 0; i < mancala_bucket_count(game); i++) {
        if (mancala_stones(game, i) == 0)
            continue;
        mancala_move(game, i);
        costs[i] = fewest_moves(game);
        fewest = costs[i] < fewest ? costs[i] : fewest;
        mancala_undo(game);
    }
    for (int i = 0; i < mancala_bucket_count(game); i++)
        costs[i] = mancala_stones(game, i) > 0 ? costs[i] - fewest : 1;
    return boardgames_now() - started;
}

static void costs_against_children(int buckets, int stones)
{
    double ours = 0;
    double baseline = 0;
    for (int deal = 0; deal < DEALS; deal++) {
        mancala_game *game = dealt(buckets, stones, (uint64_t)deal + 1);
        int costs[MANCALA_MAX_BUCKETS] = {0};
        baseline += costs_by_children(game, costs);
        ours -= boardgames_now();
        mancala_solver *solver = new_solver();
        for (int i = 0; i < buckets; i++) {
            int least = -1;
            int most = -1;
            mancala_solver_move_cost(&least, &most, solver, game, i, NULL);
            require(least == costs[i] && most == costs[i], "a cost");
        }
        mancala_solver_free(solver);
        ours += boardgames_now();
        mancala_free(game);
    }
    printf("All costs of %d x %d: %.4f s a deal, %.2f times as fast as solving each child\n",
           buckets, stones, ours / DEALS, baseline / ours);
}

static void difficulty_against_proof(int buckets, int stones)
{
    double seconds[DEALS];
    double ratio[DEALS];
    for (int deal = 0; deal < DEALS; deal++) {
        mancala_game *game = dealt(buckets, stones, (uint64_t)deal + 1);
        const double started = boardgames_now();
        fewest_moves(game);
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

static void deal_by_level(int buckets, int stones, boardgames_status expected)
{
    double seconds[REPEATS];
    for (int i = 0; i < REPEATS; i++) {
        boardgames_rng *rng = NULL;
        mancala_game *game = NULL;
        mancala_solver *solver = new_solver();
        boardgames_rng_new(&rng, (uint64_t)i + 1);
        const double started = boardgames_now();
        require(mancala_solver_deal(&game, solver, buckets, stones, MANCALA_HARD, rng, NULL) ==
                    expected,
                "a deal by level");
        seconds[i] = boardgames_now() - started;
        mancala_free(game);
        mancala_solver_free(solver);
        boardgames_rng_free(rng);
    }
    printf("A hard deal of %d x %d: %s in %.3f s\n", buckets, stones,
           expected == BOARDGAMES_OK ? "made" : "refused", median(seconds));
}

void bench_puzzles(void)
{
    costs_against_children(6, 24);
    costs_against_children(10, 40);
    difficulty_against_proof(6, 24);
    difficulty_against_proof(8, 32);
    deal_by_level(6, 24, BOARDGAMES_OK);
    deal_by_level(8, 32, BOARDGAMES_OK);
    deal_by_level(20, 100, BOARDGAMES_ERR_LIMIT);
    deal_by_level(1000, 1000000, BOARDGAMES_ERR_LIMIT);
}
