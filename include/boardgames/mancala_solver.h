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
 * A solver answers four questions: mancala_solver_solve(), mancala_solver_move_cost(),
 * mancala_solver_difficulty() and mancala_solver_deal(). It works on the calling thread alone.
 *
 * A call that is stopped by its time limit, a cancel or a failed allocation keeps its work, and the
 * same call again goes on from there. So a game loop can give a question a few milliseconds of each
 * frame, and ask it again for as long as mancala_solver_can_go_on() is true. The one exception is a
 * deal from a generator with a callback. A question that is settled succeeds, even if cancelled.
 *
 * A loop may alternate between questions, and between positions: any 64 with a memory limit of
 * 1 GiB, and at least two with any. A deal by level that alternates with another counts as 15.
 * Switching repeats some work, but within those numbers each is answered in the end. Give every
 * call the same memory limit: when that changes, the solver keeps its answers so far but drops its
 * tables. If the heap has no room for a new position, it drops its tables too, and then the other
 * positions.
 *
 * Each question says what its progress means. Except for a deal, it is the share of the time limit
 * used whenever that is greater.
 *
 * The memory limit does not count the winning lines that the solver remembers. They take two bytes
 * a move, which matters only on huge boards, and older ones are kept within a quarter of the limit.
 * @{
 */

/** Keeps the work and the answers of each call for the calls that follow. */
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
 * A board often has several best moves, and a hint may be any of them. To judge a player's own
 * move, use mancala_solver_move_cost().
 *
 * The solver remembers the best line of each recent position. So following the latest hint for a
 * position never makes the next one worse, and an undo loses no proof.
 *
 * The progress is how near the proof is to running out of memory. Most answers come long before 1.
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
 * Gives the best line and bound that are known so far, as after a cancel or a failed allocation. It
 * does not search, and leaves mancala_solver_can_go_on() as it was. A position that is new to the
 * solver gets a first line, by a rule of thumb. Only if the heap has no room for the line does the
 * solver drop its tables, and then the other positions.
 * @param[out] out The solution, to be released with mancala_solution_free().
 * @param solver The solver.
 * @param game The game.
 * @return #BOARDGAMES_OK, #BOARDGAMES_ERR_ARGUMENT or #BOARDGAMES_ERR_MEMORY.
 * @since 1.4
 */
BOARDGAMES_API boardgames_status mancala_solver_best_known(mancala_solution **out,
                                                           mancala_solver *solver,
                                                           const mancala_game *game);

/**
 * Tells how many moves playing a bucket adds to the fewest: 0 for a best move, and 1 for an empty
 * bucket. The bounds meet unless the memory or time limit stopped the work, and are true even then.
 *
 * It solves the position, and then the one after the move, so each bucket may take as long as a
 * hint. If the position's own line is not proven, this can find a shorter one. A call that runs out
 * of time still takes a brief look past the move, once for each bucket, to narrow the bounds.
 *
 * Under one memory limit, and while the solver remembers the position, the bounds never widen. They
 * are at least as tight as the solver's lines and lower bounds for the two positions allow.
 *
 * The progress is as for mancala_solver_solve().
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
 * The progress is that of mancala_solver_solve() until the position is solved. After that, the
 * solver follows all shortest lines together, and the progress is the share of their moves so far.
 *
 * @param[out] bits The difficulty. Untouched on failure.
 * @param solver The solver.
 * @param game The game.
 * @param options The options, or NULL for the defaults.
 * @return #BOARDGAMES_OK; #BOARDGAMES_ERR_LIMIT if the time is up or the board is too large for the
 *         memory limit, which mancala_solver_can_go_on() tells apart; #BOARDGAMES_ERR_STATE if the
 *         game is over; #BOARDGAMES_ERR_ARGUMENT; #BOARDGAMES_ERR_CANCELLED; or
 *         #BOARDGAMES_ERR_MEMORY.
 * @since 1.2
 */
BOARDGAMES_API boardgames_status mancala_solver_difficulty(double *bits, mancala_solver *solver,
                                                           const mancala_game *game,
                                                           const boardgames_options *options);

/**
 * How hard it is to win a deal in the fewest moves, among the deals of its size.
 * @since 1.2
 */
typedef enum mancala_level {
    MANCALA_EASY = 0,   /**< The easiest of 15 deals. */
    MANCALA_MEDIUM = 1, /**< The middle one of the 15. */
    MANCALA_HARD = 2    /**< The hardest of the 15. */
} mancala_level;

/**
 * Deals a game of a given level. It makes 15 deals in turn, as mancala_new() would, and orders them
 * by their difficulty rounded to a hundredth of a bit, with ties in the order dealt. So a seed
 * gives the same puzzle on every platform and in every release.
 *
 * A size that is too large for the memory limit is refused at once. With the default limit, 6
 * buckets take up to 100 stones, 10 buckets 48, and 12 buckets 36. @ref manual_solver
 * lists the other sizes.
 *
 * A call that fails leaves a built-in generator as it was, and the same call again goes on where it
 * stopped. So many short calls give the puzzle that one long call gives. A generator with a
 * callback cannot be put back, so with one of those, mancala_solver_can_go_on() is always false.
 *
 * The progress is an estimate of the share of the work that is done, for all 15 deals together. A
 * call that goes on with a deal starts from the share that the last one reached.
 *
 * @param[out] out The game, to be released with mancala_free().
 * @param solver The solver.
 * @param buckets From 1 to #MANCALA_MAX_BUCKETS.
 * @param stones From 1 to #MANCALA_MAX_STONES.
 * @param level Which of the deals to give.
 * @param rng Draws once per stone of each deal.
 * @param options The options, or NULL for the defaults. The time limit is for all 15 together.
 * @return #BOARDGAMES_OK; #BOARDGAMES_ERR_LIMIT if the time is up or the size is too large, which
 *         mancala_solver_can_go_on() tells apart; #BOARDGAMES_ERR_ARGUMENT; #BOARDGAMES_ERR_RNG;
 *         #BOARDGAMES_ERR_CANCELLED; or #BOARDGAMES_ERR_MEMORY.
 * @since 1.2
 */
BOARDGAMES_API boardgames_status mancala_solver_deal(mancala_game **out, mancala_solver *solver,
                                                     int buckets, int stones, mancala_level level,
                                                     boardgames_rng *rng,
                                                     const boardgames_options *options);

/**
 * Tells whether a loop should ask the last question again. It serves all four questions.
 * @param solver The solver.
 * @return True if the last call stopped at its time limit or was cancelled, and the same call again
 *         would get further; false if not, and for NULL.
 * @since 1.3
 */
BOARDGAMES_API bool mancala_solver_can_go_on(const mancala_solver *solver);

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
 * Tells whether the solver has done all that it can for this line. In a game loop,
 * mancala_solver_can_go_on() is simpler, since it serves every question.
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
