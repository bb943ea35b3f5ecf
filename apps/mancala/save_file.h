/* Saved games on disk. Each call reports its own errors. */
#ifndef APPS_MANCALA_SAVE_FILE_H
#define APPS_MANCALA_SAVE_FILE_H

#include <boardgames/mancala.h>

bool save_file_write(const mancala_game *game, const char *path);
/* NULL on failure. */
mancala_game *save_file_read(const char *path);

#endif
