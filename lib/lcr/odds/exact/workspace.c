#include "lcr/odds/exact/workspace.h"

#include "core/large_block.h"

/* The same steps measure the block, while `base` is NULL, and then share it out. */
typedef struct carver {
    char *base;
    double used;
} carver;

static void *carve(carver *from, double count, size_t size)
{
    void *part = from->base ? from->base + (size_t)from->used : NULL;
    from->used += count * (double)size;
    return part;
}

/* Doubles come first, so that everything is aligned. */
static double lay_out(lcr_workspace *space, void *base, int players, int chips)
{
    carver from = {base, sizeof *space};
    double sizes[LCR_LIVE_LEVELS] = {0};
    for (int level = chips; level > 0 && level > chips - LCR_LIVE_LEVELS; level--)
        sizes[level % LCR_LIVE_LEVELS] = lcr_level_size(players, level);

    const double largest = sizes[chips % LCR_LIVE_LEVELS];
    space->moving = carve(&from, largest, sizeof(lcr_weight));
    space->spare = carve(&from, largest, sizeof(lcr_weight));
    space->returned = carve(&from, largest, sizeof(lcr_weight));
    for (int i = 0; i < LCR_LIVE_LEVELS; i++)
        space->live[i].inflow = carve(&from, sizes[i] * (players + 1), sizeof(double));
    for (int i = 0; i < LCR_LIVE_LEVELS; i++) {
        lcr_level *level = &space->live[i].level;
        level->ways = &space->ways;
        level->block_start = carve(&from, chips + 1, sizeof(uint32_t));
        level->passed_on = carve(&from, sizes[i], sizeof(uint32_t));
        level->won = carve(&from, players, sizeof(uint32_t));
    }
    space->ways =
        (lcr_ways){players, chips, carve(&from, (players + 1.0) * (chips + 1), sizeof(uint32_t))};
    space->chips = carve(&from, players + 1, sizeof(int));
    return from.used;
}

double lcr_workspace_bytes(int players, int chips)
{
    lcr_workspace measured;
    return lay_out(&measured, NULL, players, chips);
}

lcr_workspace *lcr_workspace_new(int players, int chips)
{
    lcr_workspace *space = boardgames_allocate_large((size_t)lcr_workspace_bytes(players, chips));
    if (!space)
        return NULL;
    lay_out(space, space, players, chips);
    lcr_ways_tabulate(&space->ways);
    lcr_roll_chances_tabulate(&space->chances);
    return space;
}
