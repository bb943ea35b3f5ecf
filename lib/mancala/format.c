#include "core/writer.h"
#include "mancala/game.h"

static int digit_count(int number)
{
    return number < 10 ? 1 : 1 + digit_count(number / 10);
}

/* Writes one half of a column, padded to line up with the number in its other half. */
static void write_cell(boardgames_writer *writer, const char *before, int number, const char *after,
                       int other_half)
{
    boardgames_write_char(writer, ' ');
    for (int width = digit_count(number); width < digit_count(other_half); width++)
        boardgames_write_char(writer, ' ');
    boardgames_write_text(writer, before);
    boardgames_write_number(writer, (uint64_t)number);
    boardgames_write_text(writer, after);
}

size_t mancala_format(const mancala_game *game, char *buffer, size_t size)
{
    boardgames_writer writer = boardgames_writer_start(buffer, size);
    if (!game)
        return 0;

    boardgames_write_text(&writer, "Stones: |");
    for (int i = 0; i < game->buckets; i++)
        write_cell(&writer, "", game->stones[i], " |", i + 1);
    write_cell(&writer, ">> ", game->goal, " <<\n", 0);

    boardgames_write_text(&writer, "Buckets:");
    for (int i = 0; i < game->buckets; i++)
        write_cell(&writer, "-", i + 1, "-", game->stones[i]);
    boardgames_write_text(&writer, "    GOAL\n");
    return writer.length;
}
