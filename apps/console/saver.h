/* Keeps a game from being lost: its `save` command, and the question that `quit` asks. */
#ifndef APPS_CONSOLE_SAVER_H
#define APPS_CONSOLE_SAVER_H

#include "console/fingerprint.h"
#include "console/lines.h"

/* The caller sets the first four, and leaves the rest as zeros. */
typedef struct saver {
    line_reader *input;
    const void *game;
    size_t (*format)(const void *game, char *text, size_t size); /* works like snprintf() */
    const char *spared[2]; /* files that a save must not replace, or NULLs */

    fingerprint unchanged_game; /* as it was begun, loaded or last saved */
    struct known_file *known_files;
    bool last_one_failed;
} saver;

/* Call this before the first move. Quitting the game as it stands now would lose nothing. */
void saver_mark_unchanged(saver *saves);
/* Releases it. False if the last save failed. */
bool saver_end(saver *saves);

/* Saves to a path that was typed, and tells the outcome. */
void saver_write(saver *saves, const char *typed_path);
/* False if a person would lose moves by quitting, and does not wish to. */
bool saver_lets_quit(const saver *saves);

#endif
