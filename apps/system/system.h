/* What differs between POSIX and Windows. A call that fails sets errno. */
#ifndef APPS_SYSTEM_SYSTEM_H
#define APPS_SYSTEM_SYSTEM_H

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

#ifdef _WIN32
#define PRINTF_LIKE(at) __attribute__((format(__MINGW_PRINTF_FORMAT, at, (at) + 1)))
#define HOME_VARIABLE "USERPROFILE"
#define SLASHES "\\/"
#define ESCAPED_IN_PATHS ""
#else
#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))
#define HOME_VARIABLE "HOME"
#define SLASHES "/"
#define ESCAPED_IN_PATHS " !\"#$%&'()*,:;<=>?@[\\]^`{|}~"
#endif

enum { CTRL_Z = 0x1A, PATH_BYTES = 4096 };

/* Makes the standard streams carry exact bytes. An exit or an interrupt will call `tidy_up`. */
void system_start(void (*tidy_up)(bool is_interrupted));
/* Ends the program as the signal would have, had it not been caught. */
void system_die_of(int signal_number);
bool system_is_terminal(FILE *stream);
/* Like getc(), but what is typed comes as UTF-8 on Windows too. */
int system_getc(FILE *stream);
/* While true, Ctrl-Z at the terminal is read as a character, and suspends nothing. */
void system_read_ctrl_z(bool wanted);

/* Unmarked text is UTF-8 where a line is valid as that, and else Windows-1252. */
typedef enum encoding { NOT_TEXT, UNMARKED, UTF_8, WINDOWS_1252, UTF_16LE, UTF_16BE } encoding;
/* Counts the characters that it wrote, or gives -1. Any UTF-16 must have its low bytes first. */
int system_widen(wchar_t *out, size_t room, encoding from, const char *bytes, size_t length);
bool system_to_utf8(char *out, size_t size, const wchar_t *text);
int system_columns(wchar_t character);

/* A pipe counts as a device, and what cannot be reached as absent. */
typedef struct file_id {
    enum { IS_ABSENT, IS_FILE, IS_FOLDER, IS_DEVICE } kind;
    uint64_t volume, index; /* the volume is 0 if it is not known */
} file_id;
/* Of the path, or for NULL of the stream. */
file_id system_identify(const char *path, FILE *stream);
/* Follows symbolic links, even to a file that does not exist yet. */
bool system_resolve(char target[PATH_BYTES], const char *path);
/* Works like mkstemp(). The draft replaces the target with the target's permissions. */
int system_create_draft(char *draft, const char *target);
bool system_replace(const char *draft, const char *target);
/* These wait until what was written, or a file's new name, is on the disk. */
bool system_sync(int file);
bool system_sync_name(const char *target);

#endif
