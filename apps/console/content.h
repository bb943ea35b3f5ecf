/* What a file holds, as far as its first line tells. */
#ifndef APPS_CONSOLE_CONTENT_H
#define APPS_CONSOLE_CONTENT_H

#include <stdbool.h>

typedef enum content {
    A_LOG,
    A_MANCALA_SAVE,
    AN_LCR_SAVE,
    RICH_TEXT,
    OTHER_CONTENT,
    UNREADABLE_CONTENT
} content;

/* Takes the first line that is not empty, trimmed, since a pipe cannot be read twice. */
content content_of(const char *first_line);
bool content_is_save(content kind);
/* The words that follow "it is". */
const char *content_name(content kind);

#endif
