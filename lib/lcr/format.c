#include "core/writer.h"
#include "lcr/game.h"

/* Only what the dice do not tell by themselves. */
static void write_takings(boardgames_writer *writer, const lcr_game *game, const lcr_turn *turn)
{
    for (int i = 0; i < turn->transfer_count; i++) {
        const lcr_transfer *moved = &turn->transfers[i];
        if (moved->to != turn->seat)
            continue;
        boardgames_write_text(writer, ", takes ");
        boardgames_write_number(writer, (uint64_t)moved->chips);
        boardgames_write_text(writer, " from ");
        boardgames_write_text(writer,
                              moved->from == LCR_POT ? "the pot" : game->names[moved->from]);
    }
    if (turn->refilled) {
        boardgames_write_text(writer, ", everyone takes ");
        boardgames_write_number(writer, LCR_STARTING_CHIPS);
    }
}

size_t lcr_game_format_turn(const lcr_game *game, char *buffer, size_t size)
{
    boardgames_writer writer = boardgames_writer_start(buffer, size);
    const lcr_turn *last = lcr_game_last_turn(game);
    if (!last)
        return 0;

    const int seat = lcr_game_last_seat(game);
    boardgames_write_text(&writer, game->names[seat]);
    boardgames_write_text(&writer, ": chips ");
    boardgames_write_number(&writer, (uint64_t)last->chips_before);
    boardgames_write_text(&writer, last->dice[0] ? ", rolls" : ", no roll");
    for (const char *die = last->dice; *die; die++) {
        boardgames_write_char(&writer, ' ');
        boardgames_write_char(&writer, *die);
    }
    write_takings(&writer, game, last);
    boardgames_write_char(&writer, '\n');

    if (seat == game->table.players - 1) {
        boardgames_write_text(&writer, "Center pot: ");
        boardgames_write_number(&writer, (uint64_t)game->table.pot);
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

    boardgames_write_text(&writer, game->names[winner]);
    boardgames_write_text(&writer, " won with ");
    write_chips(&writer, game->table.chips[winner]);
    boardgames_write_text(&writer, "! The center pot has ");
    write_chips(&writer, game->table.pot);
    boardgames_write_text(&writer, ".\n");
    return writer.length;
}
