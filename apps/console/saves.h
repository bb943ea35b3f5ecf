/* The file of a saved game. Its text is the library's to make and to load. */
#ifndef APPS_CONSOLE_SAVES_H
#define APPS_CONSOLE_SAVES_H

#include "console/buffer.h"
#include "console/content.h"
#include "console/lines.h"

/* Gives the text of that kind of save, or ends the program. */
buffer save_read(const char *path, content kind);
/* Frees that text, and ends the program unless the library's status on loading it is success. */
void save_must_load(const char *path, buffer text, boardgames_status status);

/* The state of a game's `save` command. */
typedef struct saver {
    line_reader *input;
    const char *spared[2]; /* files that a save must not replace, or NULLs */
    bool last_one_failed;
} saver;

/* Saves to a path that was typed, and tells the outcome. NULL text means that memory ran out. */
void save_write(saver *saves, const char *typed_path, const char *text);

#endif
