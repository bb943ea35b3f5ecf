#include "lcr/odds/exact/level.h"

#include <string.h>

enum { POSITIONS_BETWEEN_POLLS = 1 << 12 };

double lcr_level_size(int players, int chips)
{
    const int terms = chips < players - 1 ? chips : players - 1;
    const double top = (double)chips + players - 1;
    double size = 1;
    for (int i = 1; i <= terms && size < 1e30; i++)
        size = size * (top - terms + i) / i;
    return size;
}

void lcr_ways_tabulate(const lcr_ways *ways)
{
    uint32_t *count = ways->counts;
    for (int seats = 0; seats <= ways->players; seats++) {
        *count++ = 1;
        for (int chips = 1; chips <= ways->max_chips; chips++)
            *count++ = seats == 0 ? 0
                                  : (uint32_t)(lcr_ways_count(ways, seats, chips - 1) +
                                               lcr_ways_count(ways, seats - 1, chips));
    }
}

size_t lcr_level_index(const lcr_level *level, const int *chips)
{
    const int players = level->ways->players;
    const int left = players > 2 ? chips[players - 1] : 0;
    const int neighbours = left + chips[1];
    const int block = neighbours + chips[0];

    /* The far seats' rank, by their prefix sums. The last one's chips follow from the others'. */
    size_t column = 0;
    for (int place = 2, sum = 0; place < players - 2; place++) {
        sum += chips[place];
        column += sum > 0 ? lcr_ways_count(level->ways, place, sum - 1) : 0;
    }
    return level->block_start[block] +
           lcr_level_row(players, neighbours, left) * lcr_level_columns(level, block) + column;
}

/* Steps through every position, from all chips in the first place to all in the last. */
static bool next_position(int *chips, int players)
{
    int first = 0;
    while (chips[first] == 0)
        first++;
    if (first == players - 1)
        return false;
    const int held = chips[first];
    chips[first] = 0;
    chips[first + 1]++;
    chips[0] = held - 1;
    return true;
}

boardgames_status lcr_level_lay_out(lcr_level *level, int chips, int *scratch, boardgames_job *job)
{
    const int players = level->ways->players;
    level->chips = chips;
    level->size = 0;
    for (int block = 0; block <= chips; block++) {
        level->block_start[block] = (uint32_t)level->size;
        level->size += lcr_level_rows_below(players, block + 1) * lcr_level_columns(level, block);
    }

    memset(scratch, 0, (size_t)players * sizeof *scratch);
    for (int place = 0; place < players; place++) {
        scratch[place] = chips;
        level->won[place] = (uint32_t)lcr_level_index(level, scratch);
        scratch[place] = 0;
    }

    scratch[0] = chips;
    size_t visited = 0;
    do {
        if (++visited % POSITIONS_BETWEEN_POLLS == 0 &&
            boardgames_job_poll(job, BOARDGAMES_CALLER) != BOARDGAMES_OK)
            break;
        scratch[players] = scratch[0];
        level->passed_on[lcr_level_index(level, scratch)] =
            (uint32_t)lcr_level_index(level, scratch + 1);
    } while (next_position(scratch, players));
    return job->status;
}
