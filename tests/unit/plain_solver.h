/* The fewest moves by plain recursion, for the fast solver to be checked against. */
#ifndef TESTS_UNIT_PLAIN_SOLVER_H
#define TESTS_UNIT_PLAIN_SOLVER_H

#include <boardgames/mancala.h>

/* Takes a board whose stones and buckets number at most 63 together. Leaves the game as it was. */
int plain_fewest_moves(mancala_game *game);

#endif
