/* What save.c and load.c agree on. The format is in docs/saves.md. */
#ifndef BOARDGAMES_LCR_SAVE_H
#define BOARDGAMES_LCR_SAVE_H

#include "core/save_text.h"
#include "lcr/game.h"

/* The versions. A standard game keeps to the first, so that release 1.0 can read it. */
enum { LCR_SAVE_STANDARD = 1, LCR_SAVE_WITH_RULES = 2 };

#endif
