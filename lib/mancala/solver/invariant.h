/* Checks of what the solver's own logic guarantees. Only test builds compile them. */
#ifndef BOARDGAMES_MANCALA_SOLVER_INVARIANT_H
#define BOARDGAMES_MANCALA_SOLVER_INVARIANT_H

#ifdef BOARDGAMES_CHECK_INVARIANTS
#include <stdlib.h>
#define MANCALA_INVARIANT(condition) ((condition) ? (void)0 : abort())
#else
#define MANCALA_INVARIANT(condition) ((void)0)
#endif

#endif
