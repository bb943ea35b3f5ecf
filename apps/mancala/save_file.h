/* Mancala's part in common/saves.h. */
#ifndef APPS_MANCALA_SAVE_FILE_H
#define APPS_MANCALA_SAVE_FILE_H

#include <boardgames/mancala.h>

void save_file_write(const char *typed_path, const mancala_game *game);
/* NULL, and reported, on failure. */
mancala_game *save_file_read(const char *path);

#endif
