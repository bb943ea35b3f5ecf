#include "lcr/odds/exact/workspace.h"

#include "core/allocator.h"
#include "core/carver.h"
#include "core/large_block.h"

/* Doubles come first, so that everything is aligned. */
static double lay_out(lcr_workspace *space, void *base, int players, int chips)
{
    boardgames_carver from = {base, sizeof *space};
    double sizes[LCR_LIVE_LEVELS] = {0};
    for (int level = chips; level > 0 && level > chips - LCR_LIVE_LEVELS; level--)
        sizes[level % LCR_LIVE_LEVELS] = lcr_level_size(players, level);

    const double largest = sizes[chips % LCR_LIVE_LEVELS];
    space->moving = boardgames_carve(&from, largest, sizeof(lcr_weight));
    space->spare = boardgames_carve(&from, largest, sizeof(lcr_weight));
    space->returned = boardgames_carve(&from, largest, sizeof(lcr_weight));
    for (int i = 0; i < LCR_LIVE_LEVELS; i++)
        space->live[i].inflow = boardgames_carve(&from, sizes[i] * (players + 1), sizeof(double));
    for (int i = 0; i < LCR_LIVE_LEVELS; i++) {
        lcr_level *level = &space->live[i].level;
        level->ways = &space->ways;
        level->block_start = boardgames_carve(&from, chips + 1, sizeof(uint32_t));
        level->passed_on = boardgames_carve(&from, sizes[i], sizeof(uint32_t));
        level->won = boardgames_carve(&from, players, sizeof(uint32_t));
    }
    space->ways = (lcr_ways){
        players, chips, boardgames_carve(&from, (players + 1.0) * (chips + 1), sizeof(uint32_t))};
    space->chips = boardgames_carve(&from, players + 1, sizeof(int));
    return from.used;
}

double lcr_workspace_bytes(int players, int chips)
{
    lcr_workspace measured;
    return lay_out(&measured, NULL, players, chips);
}

lcr_workspace *lcr_workspace_new(int players, int chips)
{
    const size_t bytes = (size_t)lcr_workspace_bytes(players, chips);
    lcr_workspace *space = boardgames_prefer_huge_pages(boardgames_calloc(bytes, 1), bytes);
    if (!space)
        return NULL;
    lay_out(space, space, players, chips);
    lcr_ways_tabulate(&space->ways);
    lcr_roll_chances_tabulate(&space->chances);
    return space;
}
