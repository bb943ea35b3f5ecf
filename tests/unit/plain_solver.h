/* Answers by plain recursion, for the fast solver to be checked against. */
#ifndef TESTS_UNIT_PLAIN_SOLVER_H
#define TESTS_UNIT_PLAIN_SOLVER_H

#include <boardgames/mancala_solver.h>

/* These take a board of at most 63 stones and buckets together, and leave it as it was. */
int plain_fewest_moves(mancala_game *game);
int plain_move_cost(mancala_game *game, int bucket);
double plain_difficulty(mancala_game *game);

/* A board that they solve quickly. If lopsided, most stones land in one bucket. */
mancala_game *random_board(boardgames_rng *rng, bool is_lopsided);

/* The fast solver, which they check. */
mancala_solver *new_solver(void);

typedef struct bounds {
    int least;
    int most;
} bounds;

/* Its lower bound and the length of its line, which must win. */
bounds best_known(mancala_solver *solver, const mancala_game *game);

#endif
