#include "fuzz.h"

#include "lcr/names.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *name = size % 2 ? "names.csv" : "names.txt";
    line_reader reader = {.file = fmemopen((void *)data, size, "rb"), .name = name};
    if (!reader.file)
        return 0; /* some systems open no empty buffer */

    lcr_game *game = NULL;
    require(lcr_game_new(&game) == BOARDGAMES_OK);
    if (names_read(game, &reader, NAMES_LISTED))
        require(lcr_game_player_count(game) >= 2);
    require_lcr_round_trip(game);
    lcr_game_free(game);

    /* A prompt reads on after a bad line, and must reach the end. */
    for (size_t lines = 0; line_read(&reader) != LINE_END; lines++)
        require(lines <= size);
    fclose(reader.file);
    return 0;
}
