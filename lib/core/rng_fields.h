/* A generator as a value, so that a match can keep copies without allocating. */
#ifndef BOARDGAMES_CORE_RNG_FIELDS_H
#define BOARDGAMES_CORE_RNG_FIELDS_H

#include <boardgames/rng.h>

#include "core/save_text.h"
#include "core/xoshiro.h"

enum { BOARDGAMES_RNG_SAVE_VERSION = 1 };

struct boardgames_rng {
    boardgames_rng_fn draw; /* NULL for the built-in generator */
    void *context;
    boardgames_xoshiro state;
};

/* Reads the lines between a save's header and its end marker. */
boardgames_rng boardgames_rng_read(boardgames_reader *reader);

#endif
