#ifndef BOARDGAMES_MANCALA_SOLVER_SEARCH_H
#define BOARDGAMES_MANCALA_SOLVER_SEARCH_H

#include "mancala/solver/problem.h"

/*
 * Shortens the best line and raises its lower bound, using at most `effort` bytes for the search
 * and growing the table to at most as many. Whatever the status, both stay true.
 */
boardgames_status mancala_search(const mancala_problem *problem, size_t effort);

#endif
