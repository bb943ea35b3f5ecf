/**
 * @file
 * Includes the whole API. Link with `-lboardgames`.
 */
#ifndef BOARDGAMES_BOARDGAMES_H
#define BOARDGAMES_BOARDGAMES_H

#include <boardgames/core.h>
#include <boardgames/lcr.h>
#include <boardgames/lcr_match.h>
#include <boardgames/lcr_odds.h>
#include <boardgames/mancala.h>
#include <boardgames/mancala_solver.h>
#include <boardgames/options.h>
#include <boardgames/rng.h>

#endif
