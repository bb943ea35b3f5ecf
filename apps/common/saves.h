/* Saved games on disk, of either kind. Each call reports its own errors. */
#ifndef APPS_COMMON_SAVES_H
#define APPS_COMMON_SAVES_H

#include <boardgames/core.h>

/* These work like the library's `_save` and `_load` functions. The loader's text ends in a NUL. */
typedef size_t (*save_writer)(const void *game, char *buffer, size_t size);
typedef boardgames_status (*save_loader)(void *out, const char *text, size_t length);

/* The `save FILE` command. It will not replace the file at `input`, which may be NULL. */
void saves_command(const char *typed_path, const char *input, save_writer writer, const void *game);
/* Keeping an old file, when asked, is no attempt. */
bool saves_last_attempt_failed(void);

/* Gives up on a file of more than `max_bytes`. */
bool saves_load(const char *path, uint64_t max_bytes, save_loader loader, void *out);

#endif
