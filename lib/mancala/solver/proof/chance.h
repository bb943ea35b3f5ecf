/* The chance that random play wins in the fewest moves, in bits. */
#ifndef BOARDGAMES_MANCALA_SOLVER_CHANCE_H
#define BOARDGAMES_MANCALA_SOLVER_CHANCE_H

#include "mancala/solver/proof/proof.h"

/* Starts as all zero. */
typedef struct mancala_chance {
    bool is_done;
    double bits; /* once it is done */
    uint64_t work;
    int played;          /* the moves that led to the row being played from */
    size_t place;        /* its next board */
    mancala_set rows[2]; /* by turns; their values are the bits of getting there, as double */
    mancala_neighbour *moves;
} mancala_chance;

/*
 * Takes a problem whose line is optimal, and the memory of the proof's forward side.
 * BOARDGAMES_ERR_LIMIT if that is too little.
 */
boardgames_status mancala_chance_step(mancala_chance *chance, mancala_proof *proof,
                                      mancala_problem *problem, size_t memory);
/* Leaves it all zero. */
void mancala_chance_release(mancala_chance *chance);

#endif
