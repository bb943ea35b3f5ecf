#include "lcr/odds/flow.h"

enum { CHUNK = 128 };

static const struct {
    int passed;
    int left;
} passes[LCR_PASSES] = {{0, 0}, {1, 0}, {1, 1}, {2, 0}, {2, 1},
                        {2, 2}, {3, 0}, {3, 1}, {3, 2}, {3, 3}};

/* The chance that so many dice show exactly these counts, the rest being dots. */
static double roll_chance(int dice, int left, int center, int right)
{
    if (left < 0 || center < 0 || right < 0 || left + center + right > dice)
        return 0;
    if (dice == 0)
        return 1;
    return (roll_chance(dice - 1, left - 1, center, right) +
            roll_chance(dice - 1, left, center - 1, right) +
            roll_chance(dice - 1, left, center, right - 1) +
            (LCR_FACES - LCR_FACE_DOT) * roll_chance(dice - 1, left, center, right)) /
           LCR_FACES;
}

void lcr_roll_chances_tabulate(lcr_roll_chances *chances)
{
    for (int center = 0; center <= LCR_MAX_DICE; center++)
        for (int kept = 0; kept <= LCR_MAX_DICE; kept++)
            for (int i = 0; i < LCR_PASSES; i++)
                chances->of[center][kept][i] =
                    roll_chance(lcr_dice_due(kept + center + passes[i].passed), passes[i].left,
                                center, passes[i].passed - passes[i].left);
}

/* The rows that one row draws on. One that does not exist stands in with no weight. */
typedef struct row_sources {
    const double *rows[LCR_PASSES];
    double weights[LCR_PASSES];
} row_sources;

static void find_sources(row_sources *sources, const double *block, size_t columns,
                         const double *chances, int players, int neighbours, int left)
{
    for (int i = 0; i < LCR_PASSES; i++) {
        const int neighbours_before = neighbours - passes[i].passed;
        const int left_before = players == 2 ? 0 : left - passes[i].left;
        const bool exists = left_before >= 0 && left_before <= neighbours_before;
        sources->rows[i] =
            block + (exists ? lcr_level_row(players, neighbours_before, left_before) * columns : 0);
        sources->weights[i] = exists ? chances[i] : 0;
    }
}

static double mix(const row_sources *sources, size_t column)
{
    double sum = 0;
    for (int i = 0; i < LCR_PASSES; i++)
        sum += sources->weights[i] * sources->rows[i][column];
    return sum;
}

/* Mixing and scattering are kept apart, so that the compiler can vectorize the first. */
static void flow_row(const lcr_flow *flow, const row_sources *sources, const uint32_t *passed_on,
                     size_t columns)
{
    const bool overwrites = flow->from == flow->to;
    double *after = flow->after;
    for (size_t first = 0; first < columns; first += CHUNK) {
        const size_t count = columns - first < CHUNK ? columns - first : CHUNK;
        double mixed[CHUNK];
        for (size_t i = 0; i < count; i++)
            mixed[i] = mix(sources, first + i);
        for (size_t i = 0; i < count; i++) {
            double *target = &after[passed_on[first + i]];
            *target = overwrites ? mixed[i] : *target + mixed[i];
        }
    }
}

void lcr_flow_block(const lcr_flow *flow, int block)
{
    const int players = flow->from->ways->players;
    const int center = flow->from->chips - flow->to->chips;
    const int block_after = block - center;
    const size_t columns = lcr_level_columns(flow->from, block);
    if (block_after < 0 || columns == 0)
        return;

    const double *before = flow->before + flow->from->block_start[block];
    const uint32_t *passed_on = flow->to->passed_on + flow->to->block_start[block_after];
    for (int neighbours = 0; neighbours <= block_after; neighbours++) {
        const double *chances = flow->chances->of[center][lcr_dice_due(block_after - neighbours)];
        for (int left = 0; left <= (players == 2 ? 0 : neighbours); left++, passed_on += columns) {
            row_sources sources;
            find_sources(&sources, before, columns, chances, players, neighbours, left);
            flow_row(flow, &sources, passed_on, columns);
        }
    }
}
