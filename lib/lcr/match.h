#ifndef BOARDGAMES_LCR_MATCH_PRIVATE_H
#define BOARDGAMES_LCR_MATCH_PRIVATE_H

#include "lcr/game.h"
#include "lcr/history.h"

enum { LCR_MATCH_SAVE_VERSION = 1 };

struct lcr_match {
    lcr_game *game;
    boardgames_rng rng;
    lcr_history history;
    boardgames_rng rng_before[LCR_KEPT_ROLLS]; /* for each roll that the game keeps for undo */
    int undoable_rolls;
    const lcr_transfer *waiting; /* a Wild's, among those of the last turn; or NULL */
};

/* Copies the game as lcr_match_rob() would leave it. The waiting Wild must be able to rob there. */
boardgames_status lcr_match_game_if_robbed(lcr_game **out, const lcr_match *match, int seat);

#endif
