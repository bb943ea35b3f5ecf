/* Tries every move from some boards of a layer: one thread's part of a step of the search. */
#ifndef BOARDGAMES_MANCALA_SOLVER_EXPAND_H
#define BOARDGAMES_MANCALA_SOLVER_EXPAND_H

#include "mancala/solver/bound.h"
#include "mancala/solver/layer.h"
#include "mancala/solver/packed.h"

/* A line that leaves a layer by one move and is then finished by the table. */
typedef struct mancala_ending {
    int length;
    const mancala_layer *layer; /* NULL if the first board is in the table itself */
    uint64_t origin;
} mancala_ending;

typedef struct mancala_expander {
    const mancala_table *table;
    mancala_packing packing;
    mancala_repeat_filter filter;
    /* The caller sets these four, and mancala_expand() adds to them or lowers them. */
    mancala_ending best;    /* only shorter lines are looked for */
    mancala_nodes children; /* the boards that could still lead to one */
    size_t offered;         /* their count, with repeats and those dropped */
    int shortest;           /* that a line through one of them can be */
    mancala_bound_cache bounds;
} mancala_expander;

/* Expands the nodes from `first` up to `end`. */
void mancala_expand(mancala_expander *expander, const mancala_layer *layer, size_t first,
                    size_t end);

#endif
