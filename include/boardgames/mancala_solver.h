/**
 * @file
 * The fewest moves that win a Mancala board.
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
 * The fewest moves that win a board.
 * @{
 */

/** The search and the best line of the last position, kept so that the next call can go on. */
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
 * memory limit keeps only the line and the bound. On a position further along that line, it starts
 * from the rest of the line, so following a hint never makes the next one worse.
 *
 * @param[out] out The solution, to be released with mancala_solution_free().
 * @param solver The solver.
 * @param game The game. A finished one gets a line of no moves.
 * @param options The options, or NULL for the defaults. Progress is the share of the memory or time
 *        limit used so far, so a proof can come well before 1. It uses at most two threads. The
 *        memory limit leaves out the line itself, of which there are up to three copies.
 * @return #BOARDGAMES_OK, #BOARDGAMES_ERR_ARGUMENT, #BOARDGAMES_ERR_CANCELLED or
 *         #BOARDGAMES_ERR_MEMORY.
 */
BOARDGAMES_API boardgames_status mancala_solver_solve(mancala_solution **out,
                                                      mancala_solver *solver,
                                                      const mancala_game *game,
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

/** @} */

#ifdef __cplusplus
}
#endif

#endif
