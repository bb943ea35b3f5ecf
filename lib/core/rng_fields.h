/* A generator as a value, so that a match can keep copies without allocating. */
#ifndef BOARDGAMES_CORE_RNG_FIELDS_H
#define BOARDGAMES_CORE_RNG_FIELDS_H

#include <boardgames/rng.h>

#include "core/save_text.h"
#include "core/xoshiro.h"

struct boardgames_rng {
    boardgames_rng_fn draw; /* NULL for the built-in generator */
    void *context;
    boardgames_xoshiro state;
};

/* Writes a whole save, or nothing for a callback generator. */
void boardgames_rng_write(boardgames_writer *writer, const boardgames_rng *rng);
/* Reads a save up to its end marker. */
boardgames_rng boardgames_rng_read(boardgames_reader *reader);

#endif
