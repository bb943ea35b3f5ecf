/* The weights of the credit for each size of board. Poor ones cost time, but spoil no proof. */
#ifndef BOARDGAMES_MANCALA_SOLVER_SHAPE_H
#define BOARDGAMES_MANCALA_SOLVER_SHAPE_H

#include "mancala/solver/proof/floor.h"

mancala_shape mancala_shape_for(int buckets, int stones);
/* Says only that every bucket from the leftmost stone on must be played. Always sound. */
mancala_shape mancala_distance_shape(void);

#endif
