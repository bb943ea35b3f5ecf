/* A labelled bar on standard error, for work that turns out to be long. */
#ifndef APPS_CONSOLE_PROGRESS_H
#define APPS_CONSOLE_PROGRESS_H

#include <stdbool.h>

typedef struct progress {
    const char *label;
    bool can_draw;
    bool is_drawn;
    double next_drawing; /* by system_seconds() */
} progress;

/* The label says what is being done, as in "Solving". */
progress progress_start(const char *label);
void progress_show(progress *bar, double fraction);
/* Wipes the bar. This must come before anything else is printed. */
void progress_end(progress *bar);

#endif
