/* Asks for the best move, and waits a second at most. Keep the solver for the next hint. */
#include <boardgames/boardgames.h>

#include <stdio.h>

int main(void)
{
    const int stones[] = {3, 0, 4, 0, 2};
    mancala_game *game = NULL;
    boardgames_options *options = NULL;
    mancala_solver *solver = NULL;
    mancala_solution *solution = NULL;

    /* BOARDGAMES_OK is 0, so || stops at the first failure. */
    const bool failed =
        mancala_new_from_board(&game, stones, 5) || boardgames_options_new(&options) ||
        boardgames_options_set_time_limit(options, 1.0) || mancala_solver_new(&solver) ||
        mancala_solver_solve(&solution, solver, game, options);
    if (!failed)
        printf("Play bucket %d: %d moves, %s\n", mancala_solution_move(solution, 0) + 1,
               mancala_solution_length(solution),
               mancala_solution_is_optimal(solution) ? "proven best" : "the best found in time");

    mancala_solution_free(solution);
    mancala_solver_free(solver);
    boardgames_options_free(options);
    mancala_free(game);
    return failed;
}
