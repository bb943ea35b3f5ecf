#include "fuzz.h"

/* A bad list ends the program, so the reader's private steps are taken one by one. */
#include "lcr/players.c"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    line_reader list = {fmemopen((void *)data, size, "rb"), "names", .allowance = INT64_MAX};
    if (!list.file)
        return 0; /* some systems open no empty buffer */

    const arguments args = {.names = "names", .chips = LCR_STARTING_CHIPS};
    seating at = {&args, .list = &list, .separator = size % 2 ? "," : NULL};
    clear_table(&at);
    /* As at a prompt, it reads on after a bad line, and must reach the end. */
    for (line_status status; (status = line_read(&list)) != LINE_END;) {
        require((size_t)list.number <= size && (status == LINE_OK || !list.text[0]));
        seat_from_line(&at, list.text);
    }
    require_lcr_round_trip(at.game);
    lcr_game_free(at.game);
    fclose(list.file);
    return 0;
}
