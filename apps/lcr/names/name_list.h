/* Seats the players of a list, which is typed, piped or in a file. */
#ifndef APPS_LCR_NAMES_NAME_LIST_H
#define APPS_LCR_NAMES_NAME_LIST_H

#include "console/lines.h"
#include "lcr/players.h"

typedef struct name_list {
    line_reader *lines;
    const char *column;  /* the heading of --column, which makes it a sheet; or NULL */
    bool is_asked;       /* it answers a prompt, and so is echoed if it is piped */
    bool ends_at_blank;  /* since a game's answers follow it */
    bool is_from_option; /* --names, so it may have a heading, and says who was seated */
} name_list;

/* Opens --names in `file`, or takes `input` for NULL or "-". lines_close() follows. */
name_list name_list_open(const char *path, const char *column, line_reader *file,
                         line_reader *input);

/* Reads the list to its end. False unless it seated two or more players. */
bool name_list_seat(name_list list, seating seats);

#endif
