/* One file holds the generator's save and then the game's, so that no cut leaves a whole game. */
#ifndef APPS_LCR_SAVE_FILE_H
#define APPS_LCR_SAVE_FILE_H

#include <boardgames/lcr.h>

void save_file_write(const char *typed_path, const lcr_game *game, const boardgames_rng *rng);
/* Reports its own errors. Leaves `*rng` alone if the file has just a game; `rng` may be NULL. */
bool save_file_read(const char *path, lcr_game **game, boardgames_rng **rng);

#endif
