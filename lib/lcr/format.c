#include "core/writer.h"
#include "lcr/game.h"

/* Of the chips that moved, it tells only what the dice do not tell by themselves. */
static void write_roll(boardgames_writer *writer, const lcr_game *game, const lcr_turn *turn)
{
    boardgames_write_int(writer, ": chips ", turn->chips_before, ", rolls");
    for (const char *die = turn->dice; *die; die++)
        boardgames_write_text(writer, (const char[]){' ', *die, '\0'});
    for (int i = 0; i < turn->transfer_count; i++) {
        const lcr_transfer *moved = &turn->transfers[i];
        if (moved->to != turn->seat)
            continue;
        boardgames_write_int(writer, ", takes ", moved->chips, " from ");
        boardgames_write_text(writer,
                              moved->from == LCR_POT ? "the pot" : game->names[moved->from]);
    }
    if (turn->refilled)
        boardgames_write_int(writer, ", everyone takes ", LCR_STARTING_CHIPS, "");
}

size_t lcr_game_format_turn(const lcr_game *game, char *buffer, size_t size)
{
    boardgames_writer writer = boardgames_writer_start(buffer, size);
    const lcr_turn *last = lcr_game_last_turn(game);
    if (!last)
        return 0;

    const int seat = lcr_game_last_seat(game);
    boardgames_write_text(&writer, game->names[seat]);
    if (last->dice[0])
        write_roll(&writer, game, last);
    boardgames_write_text(&writer, last->dice[0] ? "\n" : ": chips 0, no roll\n");
    if (seat == game->table.players - 1)
        boardgames_write_int(&writer, "Center pot: ", game->table.pot, "\n\n");
    return writer.length;
}

size_t lcr_game_format_result(const lcr_game *game, char *buffer, size_t size)
{
    boardgames_writer writer = boardgames_writer_start(buffer, size);
    const int winner = lcr_game_winner(game);
    if (winner == LCR_NO_WINNER)
        return 0;

    const int chips = game->table.chips[winner];
    const int pot = game->table.pot;
    boardgames_write_text(&writer, game->names[winner]);
    boardgames_write_int(&writer, " won with ", chips, chips == 1 ? " chip!" : " chips!");
    boardgames_write_int(&writer, " The center pot has ", pot, pot == 1 ? " chip.\n" : " chips.\n");
    return writer.length;
}
