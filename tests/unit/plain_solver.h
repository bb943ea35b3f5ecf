/* Answers by plain recursion, for the fast solver to be checked against. */
#ifndef TESTS_UNIT_PLAIN_SOLVER_H
#define TESTS_UNIT_PLAIN_SOLVER_H

#include <boardgames/mancala.h>

/* These take a board whose stones and buckets number at most 63 together, and leave it as it was.
 */
int plain_fewest_moves(mancala_game *game);
int plain_move_cost(mancala_game *game, int bucket);
double plain_difficulty(mancala_game *game);

/* A board that they solve quickly. If lopsided, most stones land in one bucket. */
mancala_game *random_board(boardgames_rng *rng, bool is_lopsided);

#endif
