/* Gives the solver 10 ms of each frame. Each call goes on where the last one stopped. */
#include <boardgames/boardgames.h>

#include <stdio.h>

int main(void)
{
    const int stones[] = {5, 7, 10, 5, 7, 3, 5, 6};
    mancala_game *game = NULL;
    boardgames_options *options = NULL;
    mancala_solver *solver = NULL;
    mancala_solution *best = NULL;

    /* BOARDGAMES_OK is 0, so || stops at the first failure. */
    bool failed = mancala_new_from_board(&game, stones, 8) || boardgames_options_new(&options) ||
                  boardgames_options_set_time_limit(options, 0.010) || mancala_solver_new(&solver);

    /* The loop ends even on a board that is too large to prove. */
    int frames = 0;
    for (bool is_working = !failed; is_working; frames++) {
        mancala_solution_free(best);
        failed = mancala_solver_solve(&best, solver, game, options);
        is_working = !failed && mancala_solver_can_go_on(solver);
        if (!failed) /* a game would draw its frame here */
            printf("From %d to %d moves\n", mancala_solution_lower_bound(best),
                   mancala_solution_length(best));
    }
    if (mancala_solution_is_optimal(best))
        printf("Proven after %d frames: %d moves\n", frames, mancala_solution_length(best));

    mancala_solution_free(best);
    mancala_solver_free(solver);
    boardgames_options_free(options);
    mancala_free(game);
    return failed;
}
