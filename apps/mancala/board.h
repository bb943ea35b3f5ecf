/* Boards as people ask for them. */
#ifndef APPS_MANCALA_BOARD_H
#define APPS_MANCALA_BOARD_H

#include <boardgames/mancala.h>

/* BOARDGAMES_ERR_ARGUMENT or BOARDGAMES_ERR_LIMIT if the text is not a legal board. */
boardgames_status board_parse(mancala_game **game, const char *text);

/* The same for the command line, where `label` names the argument. NULL if memory ran out. */
mancala_game *board_from_argument(const char *label, const char *text);

/* NULL, and reported, on failure. */
mancala_game *board_deal(int buckets, int stones, uint64_t seed);

/* Takes back moves until only so many are left. */
void board_rewind(mancala_game *game, int moves);

#endif
