/* The memory, time and threads that the solver or the odds may use. */
#ifndef APPS_CONSOLE_LIMITS_H
#define APPS_CONSOLE_LIMITS_H

#include <boardgames/options.h>

#include "console/options.h"

#define NO_TIME_LIMIT 0.0

typedef struct limits {
    uint64_t mebibytes;
    double seconds;
    int threads; /* 0 for one on each core */
} limits;

limits limits_default(double seconds);
/* Adds --memory, --time and --threads to a command's options. */
void limits_add_options(option_table *table, limits *chosen);
/* The same limits as the library takes them. The caller frees them. */
boardgames_options *limits_for_library(limits chosen);

#endif
