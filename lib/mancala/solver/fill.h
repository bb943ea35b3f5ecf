/* Shares out the filling of one level of the table among threads. */
#ifndef BOARDGAMES_MANCALA_SOLVER_FILL_H
#define BOARDGAMES_MANCALA_SOLVER_FILL_H

#include "mancala/solver/table.h"

/* The most that mancala_fill_next_level() allocates while it runs. */
size_t mancala_fill_scratch_bytes(const mancala_table *table, const boardgames_job *job);

/* Fills levels[max_stones + 1], whose bytes are allocated. */
boardgames_status mancala_fill_next_level(mancala_table *table, boardgames_job *job);

#endif
