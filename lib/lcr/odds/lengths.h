/* How many simulated games lasted how many rolls. */
#ifndef BOARDGAMES_LCR_ODDS_LENGTHS_H
#define BOARDGAMES_LCR_ODDS_LENGTHS_H

#include <boardgames/core.h>

typedef struct lcr_length {
    uint64_t rolls;
    uint64_t games;
} lcr_length;

/* Only the lengths that came up, so that one long game takes no more room than a short one. */
typedef struct lcr_lengths {
    lcr_length *sorted; /* for boardgames_free() */
    size_t count;
    size_t capacity;
} lcr_lengths;

/* False if memory ran out. */
bool lcr_lengths_add(lcr_lengths *lengths, lcr_length more);

#endif
