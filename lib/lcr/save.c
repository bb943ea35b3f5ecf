#include "lcr/save.h"

#include <string.h>

static void write_rules(boardgames_writer *writer, unsigned rules)
{
    boardgames_write_text(writer, "rules");
    for (unsigned rule = 1; rule <= rules; rule *= 2) {
        if (rules & rule) {
            boardgames_write_text(writer, " ");
            boardgames_write_text(writer, lcr_rule_name(rule));
        }
    }
    boardgames_write_text(writer, "\n");
}

static void write_last_turn(boardgames_writer *writer, const lcr_turn *last)
{
    boardgames_write_int(writer, "last ", last->chips_before, last->dice[0] ? " " : "");
    boardgames_write_text(writer, last->dice);
    boardgames_write_text(writer, "\n");

    /* What the dice alone do not tell. */
    for (int i = 0; i < last->transfer_count; i++) {
        const lcr_transfer *moved = &last->transfers[i];
        if (moved->from == LCR_POT)
            boardgames_write_int(writer, "took-pot ", moved->chips, "\n");
        else if (moved->to == last->seat)
            boardgames_write_int(writer, "robbed ", moved->from + 1, "\n");
    }
    boardgames_write_text(writer, last->refilled ? "refilled\n" : "");
}

static void write_game(boardgames_writer *writer, const lcr_game *game, const lcr_table *table,
                       uint64_t turns)
{
    boardgames_write_int(writer, "boardgames lcr ",
                         table->rules ? LCR_SAVE_WITH_RULES : LCR_SAVE_STANDARD, "\n");
    if (table->rules)
        write_rules(writer, table->rules);
    boardgames_write_int(writer, "players ", table->players, "\n");
    /* A name is quoted, so that a space at either end survives an editor. */
    for (int seat = 0; seat < table->players; seat++) {
        boardgames_write_int(writer, "", table->chips[seat], " \"");
        boardgames_write_text(writer, game->names[seat]);
        boardgames_write_text(writer, "\"\n");
    }
    boardgames_write_int(writer, "pot ", table->pot, "\n");
    boardgames_write_count(writer, "turns", turns);
    if (turns > 0)
        write_last_turn(writer, lcr_game_recent_turn(game, turns));
    boardgames_write_text(writer, "end\n");
}

void lcr_game_write(boardgames_writer *writer, const lcr_game *game)
{
    write_game(writer, game, &game->table, game->turn_count);
}

/* A save neither allocates nor changes the game, so this takes the roll back on copied chips. */
void lcr_game_write_before_wild(boardgames_writer *writer, const lcr_game *game)
{
    int chips[LCR_WILD_MAX_PLAYERS];
    lcr_table before = game->table;
    before.chips = memcpy(chips, before.chips, (size_t)before.players * sizeof *chips);
    lcr_table_take_back(&before, lcr_game_last_turn(game));
    write_game(writer, game, &before, game->turn_count - 1);
}

size_t lcr_game_save(const lcr_game *game, char *buffer, size_t size)
{
    boardgames_writer writer = boardgames_writer_start(buffer, size);
    if (game)
        lcr_game_write(&writer, game);
    return writer.length;
}
