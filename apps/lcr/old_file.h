/* Whether a log may replace the file that is in its way. All the rules for that are here. */
#ifndef APPS_LCR_OLD_FILE_H
#define APPS_LCR_OLD_FILE_H

#include <boardgames/lcr_match.h>

#include "console/lines.h"

/* Where the log's name came from. */
typedef enum log_naming {
    NAMED_AT_PROMPT,
    NAMED_FOR_PLAY, /* by the --output of `lcr play` */
    NAMED_FOR_LOOP  /* by that of plain `lcr`, which shell loops run */
} log_naming;

typedef struct log_request {
    const char *path;
    log_naming naming;
    const char *spared;       /* the file that the game comes from, or NULL */
    const lcr_match *resumed; /* the game, if it was loaded; or NULL */
} log_request;

/* Comes before the game starts, and changes no file. If it is false, it has said why. */
bool log_may_replace(log_request log, line_reader *input);

#endif
