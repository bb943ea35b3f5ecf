/* A deal as the command line asks for it, with or without a level. */
#ifndef APPS_MANCALA_DEAL_H
#define APPS_MANCALA_DEAL_H

#include <boardgames/mancala_solver.h>

#include "console/limits.h"
#include "console/seed.h"

enum { NOT_GIVEN = -1 };

typedef struct deal_options {
    int buckets; /* or NOT_GIVEN, as the stones may be */
    int stones;
    const char *level; /* or NULL */
    seed seed;
} deal_options;

/* Sets their defaults, and adds them to a command's options. */
void deal_add_options(option_table *table, deal_options *wanted);
/* Follows options_parse(). */
void deal_check_options(deal_options wanted);

/* The size must be known by now. It ends the program on failure. */
mancala_game *deal_game(deal_options wanted, mancala_solver *solver, limits allowed);

#endif
