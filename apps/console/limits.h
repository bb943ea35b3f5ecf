/* The memory, time and threads that the solver or the odds may use. */
#ifndef APPS_CONSOLE_LIMITS_H
#define APPS_CONSOLE_LIMITS_H

#include <boardgames/options.h>

#include "console/options.h"

/* All zeros are the defaults. */
typedef struct limits {
    uint64_t mebibytes; /* 0 for the library's own limit */
    double seconds;     /* 0 for no limit */
    int threads;        /* 0 for one on each core */
} limits;

/* Adds --memory and --time to a command's options. */
void limits_add_options(option_table *table, limits *chosen);
/* The same limits as the library takes them. The caller frees them. */
boardgames_options *limits_for_library(limits chosen);

#endif
