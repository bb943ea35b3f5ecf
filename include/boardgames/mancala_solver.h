/**
 * @file
 * The fewest moves that win a Mancala board, the cost of each move, and deals by difficulty.
 */
#ifndef BOARDGAMES_MANCALA_SOLVER_H
#define BOARDGAMES_MANCALA_SOLVER_H

#include <boardgames/mancala.h>
#include <boardgames/options.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup mancala_solver Mancala solver
 * The fewest moves that win a board, the cost of each move, and deals by difficulty.
 *
 * The solver works on the calling thread alone. Its progress is the share of the memory or time
 * limit used so far, so an answer can come well before 1. The memory limit leaves out the line of
 * the position in hand, of which there are up to three copies.
 * @{
 */

/** The last search, and what is known of the last game's positions, kept for the next call. */
typedef struct mancala_solver mancala_solver;

/** A winning line, and how much shorter any other could be. */
typedef struct mancala_solution mancala_solution;

/**
 * Creates a solver. One serves any number of boards, of any size.
 * @param[out] out The solver, to be released with mancala_solver_free().
 * @return #BOARDGAMES_OK, #BOARDGAMES_ERR_ARGUMENT or #BOARDGAMES_ERR_MEMORY.
 */
BOARDGAMES_API boardgames_status mancala_solver_new(mancala_solver **out);

/**
 * Releases a solver and all that it has kept. Its solutions stay valid.
 * @param solver The solver, or NULL.
 */
BOARDGAMES_API void mancala_solver_free(mancala_solver *solver);

/**
 * Finds a shortest winning line from the game's current position.
 *
 * If the memory or time limit stops the proof, the call still succeeds, with the best line found
 * and a true lower bound.
 *
 * Called again on the same position, the solver goes on from where a time limit, a cancel or a
 * failed allocation stopped it, so a game loop can give it a few milliseconds a frame. A change of
 * memory limit keeps only lines and bounds. It remembers those of the game's other positions too,
 * as far as a small share of the limit holds them. So following a hint never makes the next one
 * worse, and an undo loses no proof.
 *
 * @param[out] out The solution, to be released with mancala_solution_free().
 * @param solver The solver.
 * @param game The game. A finished one gets a line of no moves.
 * @param options The options, or NULL for the defaults.
 * @return #BOARDGAMES_OK, #BOARDGAMES_ERR_ARGUMENT, #BOARDGAMES_ERR_CANCELLED or
 *         #BOARDGAMES_ERR_MEMORY.
 */
BOARDGAMES_API boardgames_status mancala_solver_solve(mancala_solution **out,
                                                      mancala_solver *solver,
                                                      const mancala_game *game,
                                                      const boardgames_options *options);

/**
 * Tells how many moves playing a bucket adds to the fewest: 0 for a best move, and 1 for an empty
 * bucket. The bounds meet unless the memory or time limit stopped the work, and are true even then.
 *
 * It solves the position first, and finds the costs of several buckets together. A game loop may
 * ask about them in any order, between calls for a line or the difficulty, and loses no work.
 *
 * @param[out] least The cost is at least this. Untouched on failure.
 * @param[out] most The cost is at most this. Untouched on failure.
 * @param solver The solver.
 * @param game The game.
 * @param bucket The bucket.
 * @param options The options, or NULL for the defaults.
 * @return #BOARDGAMES_OK; #BOARDGAMES_ERR_ARGUMENT if there is no such bucket;
 *         #BOARDGAMES_ERR_STATE if the game is over; #BOARDGAMES_ERR_CANCELLED; or
 *         #BOARDGAMES_ERR_MEMORY.
 * @since 1.2
 */
BOARDGAMES_API boardgames_status mancala_solver_move_cost(int *least, int *most,
                                                          mancala_solver *solver,
                                                          const mancala_game *game, int bucket,
                                                          const boardgames_options *options);

/**
 * Measures how hard it is to win in the fewest moves from the game's current position. If a player
 * who picks at random among the buckets with stones does so with chance p, that is -log2(p) bits.
 * It depends on the board alone, so only its rounding can differ between releases and platforms.
 *
 * After a time limit or a cancel, another call on the same position goes on with the work.
 *
 * @param[out] bits The difficulty. Untouched on failure.
 * @param solver The solver.
 * @param game The game.
 * @param options The options, or NULL for the defaults.
 * @return #BOARDGAMES_OK; #BOARDGAMES_ERR_LIMIT if the memory or time limit allows no exact answer,
 *         which for a board far too large is soon clear; #BOARDGAMES_ERR_STATE if the game is over;
 *         #BOARDGAMES_ERR_ARGUMENT; #BOARDGAMES_ERR_CANCELLED; or #BOARDGAMES_ERR_MEMORY.
 * @since 1.2
 */
BOARDGAMES_API boardgames_status mancala_solver_difficulty(double *bits, mancala_solver *solver,
                                                           const mancala_game *game,
                                                           const boardgames_options *options);

/**
 * How hard a deal is, among those of its size.
 * @since 1.2
 */
typedef enum mancala_level {
    MANCALA_EASY = 0,   /**< The easiest of 15 deals. */
    MANCALA_MEDIUM = 1, /**< The eighth. */
    MANCALA_HARD = 2    /**< The hardest. */
} mancala_level;

/**
 * Deals a game of a given level. It makes 15 deals in turn, as mancala_new() would, and orders them
 * by their difficulty rounded to a hundredth of a bit, with ties in the order dealt. So a seed
 * gives the same puzzle on every platform and in every release.
 * @param[out] out The game, to be released with mancala_free().
 * @param solver The solver.
 * @param buckets From 1 to #MANCALA_MAX_BUCKETS.
 * @param stones From 1 to #MANCALA_MAX_STONES.
 * @param level Which of the deals to give.
 * @param rng Draws once per stone of each deal.
 * @param options The options, or NULL for the defaults. The time limit is for all 15 together, and
 *        another call starts afresh.
 * @return #BOARDGAMES_OK; #BOARDGAMES_ERR_LIMIT as from mancala_new() or
 *         mancala_solver_difficulty(); #BOARDGAMES_ERR_ARGUMENT; #BOARDGAMES_ERR_RNG;
 *         #BOARDGAMES_ERR_CANCELLED; or #BOARDGAMES_ERR_MEMORY.
 * @since 1.2
 */
BOARDGAMES_API boardgames_status mancala_solver_deal(mancala_game **out, mancala_solver *solver,
                                                     int buckets, int stones, mancala_level level,
                                                     boardgames_rng *rng,
                                                     const boardgames_options *options);

/**
 * Releases a solution.
 * @param solution The solution, or NULL.
 */
BOARDGAMES_API void mancala_solution_free(mancala_solution *solution);

/**
 * Counts the moves of the line. Those made before the position are not among them.
 * @param solution The solution.
 * @return The count, or -1 for NULL.
 */
BOARDGAMES_API int mancala_solution_length(const mancala_solution *solution);

/**
 * Looks up a move of the line.
 * @param solution The solution.
 * @param index Below mancala_solution_length().
 * @return The bucket for mancala_move(), or -1 for NULL or a move that does not exist.
 */
BOARDGAMES_API int mancala_solution_move(const mancala_solution *solution, int index);

/**
 * Gives a number of moves that every winning line needs.
 * @param solution The solution.
 * @return At most mancala_solution_length(), or -1 for NULL.
 */
BOARDGAMES_API int mancala_solution_lower_bound(const mancala_solution *solution);

/**
 * Tells whether the line is proven to be a shortest one.
 * @param solution The solution.
 * @return True if its length equals the lower bound; false if not, and for NULL.
 */
BOARDGAMES_API bool mancala_solution_is_optimal(const mancala_solution *solution);

/**
 * Tells whether the solver has done all that it can, so that a game loop may stop asking.
 * @param solution The solution.
 * @return True if more time under the same limits cannot improve it; false if not, and for NULL.
 * @since 1.2
 */
BOARDGAMES_API bool mancala_solution_is_final(const mancala_solution *solution);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
