/* Looks back over a game that was won, for the moves that are proven to be mistakes. */
#ifndef APPS_MANCALA_REVIEW_H
#define APPS_MANCALA_REVIEW_H

#include <boardgames/mancala_solver.h>

enum { MISTAKES_SHOWN = 3 };

typedef struct mistake {
    int move; /* from 0 */
    int cost; /* the moves that it added, at the least; 0 in an unused entry */
    bool is_cost_exact;
    int better_bucket;
} mistake;

typedef struct review {
    int moves;
    int least; /* the first board needs at least so many moves, */
    int most;  /* and can be won in so many */
    int mistakes;
    int moves_lost; /* to all of the mistakes */
    int first_mistake;
    mistake costliest[MISTAKES_SHOWN];
} review;

/* Takes a few seconds at most. Both calls wind the game back and forth, by undo and redo. */
review review_game(mancala_game *game, mancala_solver *solver, boardgames_options *options);
void review_note(const review *found, mancala_game *game);

#endif
