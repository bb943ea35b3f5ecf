#include "fuzz.h"

#include "lcr/names/name_list.h"

static void seat_list(const char *path, const char *column, const uint8_t *data, size_t size)
{
    FILE *file = fmemopen((void *)data, size, "rb");
    if (!file)
        return; /* some systems open no empty buffer */
    line_reader lines;
    lines_start(&lines, file, path);
    lcr_game *game = NULL;
    require(lcr_game_new(&game) == BOARDGAMES_OK);

    const name_list list = {.lines = &lines, .column = column, .is_from_option = true};
    if (name_list_seat(list, (seating){game, LCR_STARTING_CHIPS})) {
        const int players = lcr_game_player_count(game);
        require(players >= 2 && players < lines.where.line);
    }
    require_lcr_round_trip(game);
    lcr_game_free(game);
    lines_close(&lines);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    seat_list("names.txt", NULL, data, size);
    seat_list("names.csv", NULL, data, size);
    seat_list("names.tsv", NULL, data, size);
    seat_list("names.txt", "Name", data, size);
    return 0;
}
