/* A game from a typed board or a save, and a board as text. */
#ifndef APPS_MANCALA_BOARD_H
#define APPS_MANCALA_BOARD_H

#include <boardgames/mancala.h>

/* These end the program on failure. `source` names the option or command that gave the text. */
mancala_game *board_parse(const char *text, const char *source);
mancala_game *board_load(const char *path);

typedef struct board_text {
    char text[MANCALA_MAX_BUCKETS * sizeof ", 1000000"];
} board_text;

/* The stones in each bucket, with a separator of one or two characters between them. */
board_text board_list(const mancala_game *game, const char *separator);

#endif
