/* What differs between POSIX and Windows. A call that fails sets errno. */
#ifndef APPS_CONSOLE_SYSTEM_H
#define APPS_CONSOLE_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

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

enum { CTRL_Z = 0x1A, PATH_BYTES = 4096, KEYBOARD_CHARACTERS = 4096, MEBIBYTE = 1 << 20 };

/* The process. */

/* Makes the standard streams carry exact bytes. An exit or an interrupt will call `tidy_up`. */
void system_start(void (*tidy_up)(bool is_interrupted));
/* Ends the program as the signal would have, had it not been caught. */
_Noreturn void system_die_of(int signal_number);
/* Seconds on a clock that never jumps. */
double system_seconds(void);

/* The terminal. */

/* What is left of the line last typed, which only Windows needs. It starts as zeros. */
typedef struct keyboard {
    char line[3 * KEYBOARD_CHARACTERS];
    int next;
    int length;
} keyboard;

bool system_is_terminal(FILE *stream);
/* Like getchar() at a terminal, but what is typed comes as UTF-8 on Windows too. */
int system_read_key(keyboard *keys);
/* While true, Ctrl-Z at the terminal is read as a character, and suspends nothing. */
void system_read_ctrl_z(bool wanted);
/* The columns of a terminal that a Unicode character takes. */
int system_columns(uint32_t character);
/* Gives the same character for every case of a letter that the system knows. */
uint32_t system_fold_case(uint32_t character);

/* Files. */

/* A pipe counts as a device, and what cannot be reached as absent. */
typedef enum file_kind { IS_ABSENT, IS_FILE, IS_FOLDER, IS_DEVICE } file_kind;

typedef struct file_id {
    file_kind kind;
    uint64_t volume; /* 0 if it is not known */
    uint64_t number[2];
    uint64_t size;
} file_id;

file_id system_identify_path(const char *path);
file_id system_identify_stream(FILE *stream);
/* Follows symbolic links, even to a file that does not exist yet. */
bool system_resolve(char target[PATH_BYTES], const char *path);
/* Gives one path for all the ways to spell that of a file that exists. */
bool system_full_path(char full[PATH_BYTES], const char *path);
/* True of /dev/fd/3 and the like, which stay as they are when macOS resolves them. */
bool system_is_descriptor(const char *target);
/* Works like mkstemp(). When the draft replaces the target, it has the target's permissions. */
int system_create_draft(char *draft, const char *target);
bool system_replace(const char *draft, const char *target);
/* These wait until what was written, or a file's new name, is on the disk. */
bool system_sync(int file);
bool system_sync_name(const char *target);

#endif
