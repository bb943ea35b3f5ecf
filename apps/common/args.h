/* The command line, parsed as GNU programs do. A fault ends the program with EXIT_USAGE. */
#ifndef APPS_COMMON_ARGS_H
#define APPS_COMMON_ARGS_H

#include <stdbool.h>
#include <stdint.h>

#define ARGS_HELP                         \
    "  --help           show this help\n" \
    "  --version        show the version\n"

typedef struct arg_option {
    const char *name;
    bool is_flag;
    const char *text; /* NULL unless given; "" for a flag */
} arg_option;

/*
 * Fills in the options, a list that ends with a NULL name, and answers --help and --version.
 * Moves any operands to the end of argv and returns the index of the first.
 */
int args_parse(int argc, char **argv, arg_option *options, const char *help);
void args_refuse_operands(int argc, char **argv, int first_operand);
void args_refuse_both(const arg_option *one, const arg_option *other);

/* The option's value, or `fallback` if it was not given. */
uint64_t args_number(const arg_option *option, uint64_t minimum, uint64_t maximum,
                     uint64_t fallback);
int args_int(const arg_option *option, int minimum, int maximum, int fallback);

/* The option's value, or else one from the system. False, and reported, if that fails. */
bool args_seed(const arg_option *option, uint64_t *seed);
/* Tells a person at a terminal how to replay a run whose seed was not given. */
void args_note_seed(const arg_option *option, uint64_t seed);

#endif
