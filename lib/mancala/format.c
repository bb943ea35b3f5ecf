#include "core/min_max.h"
#include "core/writer.h"
#include "mancala/game.h"

#include <string.h>

static int digit_count(int number)
{
    int digits = 1;
    for (; number >= 10; number /= 10)
        digits++;
    return digits;
}

/* The spaces that line a number up with the one in the other half of its column. */
static const char *padding(int number, int other)
{
    static const char spaces[] = "          "; /* as many as an int has digits */
    const int count = boardgames_max(0, digit_count(other) - digit_count(number));
    return spaces + strlen(spaces) - count;
}

size_t mancala_format(const mancala_game *game, char *buffer, size_t size)
{
    boardgames_writer writer = boardgames_writer_start(buffer, size);
    if (!game)
        return 0;

    boardgames_write_text(&writer, "Stones: | ");
    for (int i = 0; i < game->buckets; i++)
        boardgames_write_int(&writer, padding(game->stones[i], i + 1), game->stones[i], " | ");
    boardgames_write_int(&writer, ">> ", game->goal, " <<\nBuckets: ");
    for (int i = 0; i < game->buckets; i++) {
        boardgames_write_text(&writer, padding(i + 1, game->stones[i]));
        boardgames_write_int(&writer, "-", i + 1, "- ");
    }
    boardgames_write_text(&writer, "   GOAL\n");
    return writer.length;
}
