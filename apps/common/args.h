/* The command line, parsed as GNU programs do. A fault ends the program with EXIT_USAGE. */
#ifndef APPS_COMMON_ARGS_H
#define APPS_COMMON_ARGS_H

#include <stdbool.h>
#include <stdint.h>

#define ARGS_HELP                         \
    "  --help           show this help\n" \
    "  --version        show the version\n"

void args_start(int argc, char **argv, const char *help);
/* Takes the first word if it is this one. */
bool args_take_command(const char *word);

/*
 * Reads the options that `names` lists, as in "seed= wild", where = marks one that takes a value.
 * Answers --help and --version. Returns the operands, which end with NULL.
 */
char **args_parse(const char *names);
void args_refuse_operands(char *const *operands);
/* If the first option was given, refuses any of the others, as in "chips wild". */
void args_refuse_with(const char *name, const char *others);

/* NULL unless the option was given; "" for a flag. */
const char *args_text(const char *name);
/* The option's value, or `fallback` if it was not given. */
uint64_t args_number(const char *name, uint64_t minimum, uint64_t maximum, uint64_t fallback);
int args_int(const char *name, int minimum, int maximum, int fallback);

/* That of --seed, or else one from the system. If it has none, the program ends. */
uint64_t args_seed(void);
/* Tells a person at a terminal how to replay a run whose seed was not given. */
void args_note_seed(uint64_t seed);

#endif
