/* Uses the solver and the odds, which need the library's own dependencies. It is also C++. */
#include <boardgames/boardgames.h>

#include <stdio.h>

int main(void)
{
    const int stones[] = {11, 1};
    mancala_game *board = NULL;
    mancala_solver *solver = NULL;
    mancala_solution *solution = NULL;
    mancala_new_from_board(&board, stones, 2);
    mancala_solver_new(&solver);
    mancala_solver_solve(&solution, solver, board, NULL);

    lcr_game *game = NULL;
    lcr_odds *odds = NULL;
    lcr_game_new(&game);
    lcr_game_add_player(game, "Ann");
    lcr_game_add_player(game, "Bo");
    lcr_odds_exact(&odds, game, NULL);

    boardgames_rng_free(NULL);
    boardgames_options_free(NULL);
    printf("%s: %d moves, %.3f\n", boardgames_status_message(BOARDGAMES_OK),
           mancala_solution_length(solution), lcr_odds_win(odds, 0));

    lcr_odds_free(odds);
    lcr_game_free(game);
    mancala_solution_free(solution);
    mancala_solver_free(solver);
    mancala_free(board);
    return 0;
}
