/* One file holds the generator's save and then the game's, so that no cut leaves a whole game. */
#ifndef APPS_LCR_SAVE_FILE_H
#define APPS_LCR_SAVE_FILE_H

#include "lcr/table.h"

/* These report their own errors. A file with just a game leaves the table's generator NULL. */
void save_file_write(const char *typed_path, const table *at, bool *failed);
bool save_file_read(const char *path, table *at);

#endif
