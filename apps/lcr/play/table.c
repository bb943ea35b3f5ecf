#include "lcr/play/table.h"

#include "common/app.h"
#include "lcr/commands.h"

#include <stdlib.h>

bool table_begin_roll(table *at)
{
    checkpoint *now = &at->checkpoints[at->next_roll];
    now->log_length = at->log.length;
    boardgames_rng_free(now->rng);
    return app_check(boardgames_rng_clone(&now->rng, at->rng), "take a turn");
}

static bool had_dice(const lcr_game *game)
{
    return lcr_game_last_dice(game)[0] != '\0';
}

bool table_end_turn(table *at)
{
    if (had_dice(at->game)) {
        at->next_roll = (at->next_roll + 1) % TABLE_CHECKPOINTS;
        at->undoable_rolls += at->undoable_rolls < LCR_UNDO_ROLLS;
    }
    char line[LOG_LINE_BYTES];
    lcr_game_format_turn(at->game, line, sizeof line);
    return !at->keeps_log || text_append(&at->log, line);
}

bool table_undo(table *at)
{
    if (at->undoable_rolls == 0)
        return false;
    while (!had_dice(at->game))
        lcr_game_undo(at->game);
    lcr_game_undo(at->game);

    at->undoable_rolls--;
    at->next_roll = (at->next_roll + TABLE_CHECKPOINTS - 1) % TABLE_CHECKPOINTS;
    checkpoint *then = &at->checkpoints[at->next_roll];
    at->log.length = then->log_length;
    boardgames_rng_free(at->rng);
    at->rng = then->rng;
    then->rng = NULL;
    return true;
}

void table_release(table *at)
{
    for (int i = 0; i < TABLE_CHECKPOINTS; i++)
        boardgames_rng_free(at->checkpoints[i].rng);
    free(at->log.bytes);
    boardgames_rng_free(at->rng);
    lcr_game_free(at->game);
}
