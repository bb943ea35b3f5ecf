#include "core/writer.h"
#include "lcr/game.h"

/* Of the chips that moved, it tells only what the dice do not tell by themselves. */
static void write_roll(boardgames_writer *writer, const lcr_game *game, const lcr_turn *turn)
{
    boardgames_write(writer, ": chips %d, rolls", turn->chips_before);
    for (const char *die = turn->dice; *die; die++)
        boardgames_write_text(writer, (const char[]){' ', *die, '\0'});
    for (int i = 0; i < turn->transfer_count; i++) {
        const lcr_transfer *moved = &turn->transfers[i];
        if (moved->to == turn->seat)
            boardgames_write(writer, ", takes %d from %s", moved->chips,
                             moved->from == LCR_POT ? "the pot" : game->names[moved->from]);
    }
    if (turn->refilled)
        boardgames_write(writer, ", everyone takes %d", LCR_STARTING_CHIPS);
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
        boardgames_write(&writer, "Center pot: %d\n\n", game->table.pot);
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
    boardgames_write(&writer, "%s won with %d chip%s! The center pot has %d chip%s.\n",
                     game->names[winner], chips, chips == 1 ? "" : "s", pot, pot == 1 ? "" : "s");
    return writer.length;
}
