#include "core/writer.h"
#include "lcr/game.h"

size_t lcr_game_format_turn(const lcr_game *game, char *buffer, size_t size)
{
    boardgames_writer writer = boardgames_writer_start(buffer, size);
    const int seat = lcr_game_last_seat(game);
    if (seat < 0)
        return 0;

    boardgames_write_text(&writer, game->players[seat].name);
    boardgames_write_text(&writer, ": chips ");
    boardgames_write_number(&writer, (uint64_t)game->last_chips_before);
    boardgames_write_text(&writer, game->last_dice[0] ? ", rolls" : ", no roll");
    for (const char *die = game->last_dice; *die; die++) {
        boardgames_write_char(&writer, ' ');
        boardgames_write_char(&writer, *die);
    }
    boardgames_write_char(&writer, '\n');

    if (seat == game->player_count - 1) {
        boardgames_write_text(&writer, "Center pot: ");
        boardgames_write_number(&writer, (uint64_t)game->pot);
        boardgames_write_text(&writer, "\n\n");
    }
    return writer.length;
}

static void write_chips(boardgames_writer *writer, int chips)
{
    boardgames_write_number(writer, (uint64_t)chips);
    boardgames_write_text(writer, chips == 1 ? " chip" : " chips");
}

size_t lcr_game_format_result(const lcr_game *game, char *buffer, size_t size)
{
    boardgames_writer writer = boardgames_writer_start(buffer, size);
    const int winner = lcr_game_winner(game);
    if (winner == LCR_NO_WINNER)
        return 0;

    boardgames_write_text(&writer, game->players[winner].name);
    boardgames_write_text(&writer, " won with ");
    write_chips(&writer, game->players[winner].chips);
    boardgames_write_text(&writer, "! The center pot has ");
    write_chips(&writer, game->pot);
    boardgames_write_text(&writer, ".\n");
    return writer.length;
}
