#include "lcr/save.h"

static void write_rules(boardgames_writer *writer, unsigned rules)
{
    boardgames_write_text(writer, "rules");
    for (unsigned rule = 1; rule <= rules; rule *= 2) {
        if (rules & rule) {
            boardgames_write_char(writer, ' ');
            boardgames_write_text(writer, lcr_rule_name(rule));
        }
    }
    boardgames_write_char(writer, '\n');
}

static void write_last_turn(boardgames_writer *writer, const lcr_turn *last)
{
    boardgames_write_text(writer, "last ");
    boardgames_write_number(writer, (uint64_t)last->chips_before);
    boardgames_write_text(writer, last->dice[0] ? " " : "");
    boardgames_write_text(writer, last->dice);
    boardgames_write_char(writer, '\n');

    /* What the dice alone do not tell. */
    for (int i = 0; i < last->transfer_count; i++) {
        const lcr_transfer *moved = &last->transfers[i];
        if (moved->from == LCR_POT)
            boardgames_save_field(writer, "took-pot", (uint64_t)moved->chips);
        else if (moved->to == last->seat)
            boardgames_save_field(writer, "robbed", (uint64_t)moved->from + 1);
    }
    boardgames_write_text(writer, last->refilled ? "refilled\n" : "");
}

size_t lcr_game_save(const lcr_game *game, char *buffer, size_t size)
{
    boardgames_writer writer = boardgames_writer_start(buffer, size);
    if (!game)
        return 0;

    const lcr_table *table = &game->table;
    boardgames_save_header(&writer, "lcr", table->rules ? LCR_SAVE_WITH_RULES : LCR_SAVE_STANDARD);
    if (table->rules)
        write_rules(&writer, table->rules);
    boardgames_save_field(&writer, "players", (uint64_t)table->players);
    for (int seat = 0; seat < table->players; seat++) {
        boardgames_write_number(&writer, (uint64_t)table->chips[seat]);
        /* Quoted, so that a space at either end survives an editor. */
        boardgames_write_text(&writer, " \"");
        boardgames_write_text(&writer, game->names[seat]);
        boardgames_write_text(&writer, "\"\n");
    }
    boardgames_save_field(&writer, "pot", (uint64_t)table->pot);
    boardgames_save_field(&writer, "turns", game->turn_count);
    if (game->turn_count > 0)
        write_last_turn(&writer, lcr_game_last_turn(game));
    return boardgames_save_end(&writer);
}
