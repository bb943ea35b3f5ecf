/* The command line, as GNU programs read it. A fault in it ends the program. */
#ifndef APPS_CONSOLE_OPTIONS_H
#define APPS_CONSOLE_OPTIONS_H

#include <stdbool.h>
#include <stdint.h>

enum { MAX_OPTIONS = 32 };

typedef enum option_kind {
    OPTION_FLAG,
    OPTION_TEXT,
    OPTION_INT,
    OPTION_UINT64,
    OPTION_SECONDS
} option_kind;

typedef struct option_row {
    const char *name;
    option_kind kind;
    void *target;
    uint64_t least;
    uint64_t most;
    const char *value; /* as it was last given: "" for a flag, or NULL if it was not given */
    bool *is_given;    /* set too, unless it is NULL */
} option_row;

/* The options of one command. It starts as zeros. */
typedef struct option_table {
    option_row rows[MAX_OPTIONS];
    int count;
} option_table;

/* Each adds --NAME, whose value goes to the target. A target whose option is absent stays as is. */
void option_add_flag(option_table *table, const char *name, bool *target);
void option_add_text(option_table *table, const char *name, const char **target);
void option_add_int(option_table *table, const char *name, int *target, int least, int most);
void option_add_uint64(option_table *table, const char *name, uint64_t *target, uint64_t least,
                       uint64_t most);
void option_add_seconds(option_table *table, const char *name, double *target);
/* Every number is a valid seed, so none can stand for "not given". `is_given` tells that. */
void option_add_seed(option_table *table, const char *name, uint64_t *target, bool *is_given);

/*
 * Fills in the targets, and gives the operands: the words that are no options, ending with NULL.
 * It answers --version, and --help with the paragraphs of `help`, which end with NULL too.
 */
char **options_parse(option_table *table, int argc, char **argv, const char *const *help);

/* These come after options_parse(). The first says "--OTHER cannot be used with --ONE". */
void options_refuse_together(const option_table *table, const char *one, const char *other);
void options_refuse_operands(char *const *operands);

#endif
