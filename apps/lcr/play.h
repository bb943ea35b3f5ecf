/* A match at the console: its loop, and the commands at its prompts. */
#ifndef APPS_LCR_PLAY_H
#define APPS_LCR_PLAY_H

#include <boardgames/lcr_match.h>

#include "console/old_file.h"

typedef struct play_files {
    line_reader *input;
    new_file log;      /* whose path may be NULL */
    const char *names; /* the list, which a save must not replace; or NULL */
} play_files;

typedef struct play_outcome {
    bool broke_off;       /* the game was not won, and the player did not quit */
    bool failed_to_write; /* the log, or the last save */
    bool used_real_dice;
} play_outcome;

play_outcome play(lcr_match *match, play_files files);

#endif
