#include "console/progress.h"

#include "console/system.h"

#include <stdlib.h>
#include <string.h>

enum { BAR_WIDTH = 30 };

static const double seconds_before_bar = 0.4;
static const double seconds_between_drawings = 0.09;

progress progress_start(const char *label)
{
    const char *terminal = getenv("TERM");
    const bool is_dumb = terminal && strcmp(terminal, "dumb") == 0;
    return (progress){
        .label = label,
        .can_draw = system_is_terminal(stderr) && !is_dumb,
        .next_drawing = system_seconds() + seconds_before_bar,
    };
}

void progress_show(progress *bar, double fraction)
{
    if (!bar->can_draw || system_seconds() < bar->next_drawing)
        return;
    fprintf(stderr, "\r%s [", bar->label);
    for (int i = 1; i <= BAR_WIDTH; i++)
        fputc(i <= fraction * (double)BAR_WIDTH ? '#' : ' ', stderr);
    fprintf(stderr, "] %3d%%", (int)(100 * fraction));
    fflush(stderr);
    bar->is_drawn = true;
    bar->next_drawing = system_seconds() + seconds_between_drawings;
}

void progress_end(progress *bar)
{
    if (!bar->is_drawn)
        return;
    const size_t width = strlen(bar->label) + BAR_WIDTH + strlen(" [] 100%");
    fprintf(stderr, "\r%*s\r", (int)width, "");
    fflush(stderr);
    bar->is_drawn = false;
}
