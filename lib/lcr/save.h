/* A game as text, alone or within a match. The format is in docs/saves.md. */
#ifndef BOARDGAMES_LCR_SAVE_H
#define BOARDGAMES_LCR_SAVE_H

#include "core/save_text.h"
#include "lcr/game.h"

/* The versions. A standard game keeps to the first, so that release 1.0 can read it. */
enum { LCR_SAVE_STANDARD = 1, LCR_SAVE_WITH_RULES = 2 };

void lcr_game_write(boardgames_writer *writer, const lcr_game *game);
/* As it was before its last turn, in which a Wild was rolled. */
void lcr_game_write_before_wild(boardgames_writer *writer, const lcr_game *game);
/* Reads a save up to its end marker. The game is the caller's to free, even if the reader fails. */
lcr_game *lcr_game_read(boardgames_reader *reader);
/* Reads the rest of a line as up to three dice of those rules. */
void lcr_read_dice(boardgames_reader *reader, char dice[LCR_MAX_DICE + 1], unsigned rules);

#endif
