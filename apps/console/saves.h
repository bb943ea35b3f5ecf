/* Reads the file of a saved game. Its text is the library's to load. */
#ifndef APPS_CONSOLE_SAVES_H
#define APPS_CONSOLE_SAVES_H

#include <boardgames/core.h>

#include "console/buffer.h"
#include "console/content.h"

/* Gives the text of that kind of save, or ends the program. */
buffer save_read(const char *path, content kind);
/* Frees that text, and ends the program unless the library's status on loading it is success. */
void save_must_load(const char *path, buffer text, boardgames_status status);

#endif
