/* A match as text: its position alone, or its whole history. The formats are in docs/saves.md. */
#include "lcr/match.h"
#include "lcr/save.h"

/* The game comes last, so that a file that was cut off never holds a whole one. */
static void write_position(boardgames_writer *writer, const boardgames_rng *rng,
                           const lcr_game *game)
{
    boardgames_rng_write(writer, rng);
    lcr_game_write(writer, game);
}

size_t lcr_match_save(const lcr_match *match, char *buffer, size_t size)
{
    boardgames_writer writer = boardgames_writer_start(buffer, size);
    if (!match)
        return 0;
    if (match->waiting) {
        boardgames_rng_write(&writer, &match->rng_before[match->game->newest_roll]);
        lcr_game_write_before_wild(&writer, match->game);
    } else {
        write_position(&writer, &match->rng, match->game);
    }
    return writer.length;
}

static void write_roll_line(boardgames_writer *writer, const lcr_roll *roll)
{
    boardgames_write_text(writer, roll->is_drawn ? "drawn " : "given ");
    boardgames_write_text(writer, roll->dice);
    boardgames_write_text(writer, "\n");
    for (int i = 0; i < roll->victim_count; i++)
        boardgames_write_int(writer, "rob ", roll->victims[i] + 1, "\n");
}

size_t lcr_match_save_history(const lcr_match *match, char *buffer, size_t size)
{
    boardgames_writer writer = boardgames_writer_start(buffer, size);
    if (!match)
        return 0;

    const lcr_history *history = &match->history;
    boardgames_write_int(&writer, "boardgames match ", LCR_MATCH_SAVE_VERSION, "\n");
    write_position(&writer, &history->first_rng, history->first_game);
    boardgames_write_count(&writer, "rolls", history->count);
    for (size_t i = 0; i < history->count; i++)
        write_roll_line(&writer, &history->rolls[i]);
    boardgames_write_count(&writer, "turns", lcr_game_turn_count(match->game));
    boardgames_write_int(&writer, "undo ", match->undoable_rolls, "\n");
    boardgames_write_text(&writer, "end\n");
    return writer.length;
}
