/* What the two programs share. A call that can fail reports why. */
#ifndef APPS_COMMON_COMMON_H
#define APPS_COMMON_COMMON_H

#include <boardgames/boardgames.h>

#include "system/system.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <strings.h>

/* app.c: messages, and the way out. Until there is a game to lose, a failure just exits. */

enum { EXIT_USAGE = 2 };
typedef enum app_voice { APP_NOTE, APP_ERROR, APP_USAGE } app_voice;

extern const char app_name[];
/* Prints a line on standard error; a note only at a terminal. Returns false. */
PRINTF_LIKE(2) bool app_print(app_voice voice, const char *format, ...);
#define app_note(...) app_print(APP_NOTE, __VA_ARGS__)
#define app_error(...) app_print(APP_ERROR, __VA_ARGS__)
#define app_fail(status, ...) (app_error(__VA_ARGS__), exit(status))
#define app_bad_usage(...) (app_print(APP_USAGE, __VA_ARGS__), exit(EXIT_USAGE))
/* Unless the status is BOARDGAMES_OK, these say "cannot ACTION", and return false or exit. */
bool app_check(boardgames_status status, const char *action);
#define app_require(status, action) (app_check(status, action) ? (void)0 : exit(EXIT_FAILURE))
/* The first exits if standard output has failed. The second also closes it, for main(). */
void app_flush(void);
int app_finish(bool succeeded);

/* args.c: the command line. */

enum { MANCALA_PLAY = 1, MANCALA_SOLVE = 2, LCR_LOG = 4, LCR_PLAY = 8, LCR_ODDS = 16 };
enum { NOT_GIVEN = -1 };

/* A field for each option. One that is absent has its default, or else is 0. */
typedef struct arguments {
    unsigned command;
    char **operands; /* which end with NULL */
    char *board, *dice, *load, *names, *output, *position;
    int buckets, stones; /* or NOT_GIVEN */
    int level;           /* 1 for easy, and so on */
    int players, chips, threads;
    unsigned rules;
    uint64_t seed, games, mebibytes;
    double seconds;
    bool has_seed, exact, json, lengths;
} arguments;

#define SHARED_HELP                                                               \
    "  --memory MIB     limit the memory (default 1024, or half a container's)\n" \
    "  --time SECONDS   stop after this long (default: no limit)\n"               \
    "  --threads N      use at most N threads (default 0: one for each core)\n"   \
    "  --json           print the result as JSON\n"                               \
    "\n"                                                                          \
    "  --help           show this help\n"                                         \
    "  --version        show the version\n"

/* Takes the options of that command, as GNU programs do, and answers --help and --version. */
const arguments *args_parse(unsigned wanted, int argc, char **argv, const char *help);
/* That of --seed, or else one from the system, which the note then shows. */
uint64_t args_seed(const arguments *args);
void args_note_seed(const arguments *args);

/* job.c: the limits and the progress bar of the solver and the odds. */

/* Always the same handle, set afresh. */
boardgames_options *job_limits(const arguments *args, double seconds);
void job_wipe_bar(void);
/* A signal handler may set this. */
extern volatile sig_atomic_t job_is_cancelled;

/* text.c. Text that is returned is valid until that function is called again. */

/* A character of another encoding can take three bytes in UTF-8. */
enum { LINE_MAX_UNITS = 16384, LINE_BYTES = 3 * LINE_MAX_UNITS + 1 };

/* Gives UTF-8 with no invisible characters at its ends, and the encoding read, or NOT_TEXT. */
encoding text_decode(char out[LINE_BYTES], encoding from, const char *bytes, size_t length);
/* A name cut or padded to so many columns of a terminal, and the columns that it uses itself. */
const char *text_fit(const char *name, int columns, int *used);
/* The text cut short for a message; or with its control codes spelled out. */
const char *text_excerpt(const char *text);
const char *text_escaped(const char *text);
#define PLURAL(count) ((count) == 1 ? "" : "s")

/* Starts as zeros, and `bytes` is for free(). Lower `length` to cut it short. */
typedef struct text_buffer {
    char *bytes;
    size_t length, capacity;
} text_buffer;
void text_append(text_buffer *text, const char *more);

/* parse.c: strict readers of typed text. None prints, and none lets a number wrap round. */

bool parse_number(const char *text, uint64_t least, uint64_t most, uint64_t *number);
/* NOT_GIVEN unless it is a number in that range. */
int parse_int(const char *text, int least, int most);
/* Counts the numbers of "3,0,4", "3 0 4" or "[3, 0, 4]", else 0. Stores as many as fit. */
int parse_list(const char *text, int *numbers, int capacity);
/* If the text is dice of these rules, takes out the blanks and commas between them. */
bool parse_dice(char *text, unsigned rules);
/* Which of the words it is in any letter case, from 1; or else 0. The words end with NULL. */
int parse_word(const char *text, const char *const *words);

/* lines.c: trimmed UTF-8 lines from text however it was saved, in bounded memory. */

enum { LINE_USUAL_ALLOWANCE = 1 << 24 };
/* After a bad line the next can still be read. Input that is unreadable or endless exits. */
typedef enum line_status { LINE_OK, LINE_BAD, LINE_END } line_status;

typedef struct line_reader {
    FILE *file;
    const char *name;
    int64_t allowance; /* the characters left before the input counts as endless */
    long number;       /* of the last line, from 1 */
    encoding encoding;
    bool has_warned;
    int last_unit;
    char text[LINE_BYTES]; /* empty unless the status was LINE_OK */
} line_reader;

/* Gives the one reader of standard input for NULL, else the one reader of a file, or exits. */
line_reader *line_open(const char *path);
line_status line_read(line_reader *reader);
/* Names the line just read, or for NULL the command line, until the next call. */
const char *line_place(const line_reader *reader);

/* prompt.c: questions on standard output, and the commands that answer them. */

typedef struct session session; /* each program's own */
typedef enum next_step { ASK_AGAIN, SHOW_GAME, QUIT, GIVE_UP } next_step;

/* A table of these ends with one of NULLs. */
typedef struct command {
    const char *names[4]; /* the full one, and two short forms or none */
    const char *operand;
    const char *help;
    next_step (*run)(session *at);
} command;

/* Asks until the answer is text, valid until the next question. NULL if the input ends. */
PRINTF_LIKE(1) char *prompt_ask(const char *format, ...);
/* Runs the command, or else says what is `expected` besides. */
next_step prompt_obey(const command *table, session *at, const char *answer, const char *expected);
#define prompt_refuse(...) (app_error(__VA_ARGS__), ASK_AGAIN)
/* These do the work of help, quit and save. The last frees the text, or reports that it is NULL. */
next_step prompt_list(const command *table);
next_step prompt_quit(session *at);
next_step prompt_save(const arguments *args, char *text);
extern bool prompt_last_save_failed;
/* False if a file is in the way and the person at the terminal does not say yes. */
bool prompt_may_replace(const char *path);

/* path.c: reads the ~, quotes and backslashes of a path typed at a prompt. NULL on failure. */
const char *path_from_typed(const char *typed);

/* output.c: writes a file, one at a time, so that a failure loses nothing. "-" is stdout. */

/* False if writing there would replace the file of standard input or `other`, which may be NULL. */
bool output_spares(const char *path, const char *other);
/* Whether it gets a draft, as a device, a pipe or a standard stream does not. */
bool output_is_replaced(const char *path);
FILE *output_open(const char *path, const char *spared);
/* Puts the file in place, if all of it could be written. */
bool output_close(FILE *file, const char *path);
bool output_save(const char *path, const char *text);
/* Safe in a signal handler. After an interrupt, it says that the old file is still there. */
void output_drop_draft(bool is_interrupted);

/* load.c: loads the save at `path`, if any, into whichever of the two is not NULL, or exits. */
void load_save(const char *path, mancala_game **game, lcr_match **match);

#endif
