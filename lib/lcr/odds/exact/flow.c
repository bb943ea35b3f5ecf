#include "lcr/odds/exact/flow.h"

/* A smaller level is done before threads could start. */
enum { MIN_SHARED_POSITIONS = 1 << 16 };

_Static_assert(LCR_MAX_DICE == 3, "passes[] lists what three dice can pass");
_Static_assert(LCR_FACE_DOT == 3, "roll_chance() gives L, C and R one face each");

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
           (double)LCR_FACES;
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

/* A row of the result, and the rows that it draws on. */
typedef struct row_mix {
    lcr_weight *after;
    const uint32_t *passed_on;
    size_t columns;
    double next_rolls; /* 1 if the next roller has chips, else 0 */
    const lcr_weight *sources[LCR_PASSES];
    double chances[LCR_PASSES];
} row_mix;

/* Returns how many there are. Entries beyond them keep a valid row, with no chance. */
static int find_sources(row_mix *row, const lcr_weight *block, const double *chances, int players,
                        int neighbours, int left)
{
    int count = 0;
    for (int i = 0; i < LCR_PASSES && passes[i].passed <= neighbours; i++) {
        const int neighbours_before = neighbours - passes[i].passed;
        const int left_before = players == 2 ? 0 : left - passes[i].left;
        if (left_before >= 0 && left_before <= neighbours_before) {
            row->sources[count] =
                block + lcr_level_row(players, neighbours_before, left_before) * row->columns;
            row->chances[count++] = chances[i];
        }
    }
    for (int i = count; i < LCR_PASSES; i++) {
        row->sources[i] = block;
        row->chances[i] = 0;
    }
    return count;
}

static inline lcr_weight weighted_sum(const row_mix *row, int source_count, size_t column)
{
#if !defined(BOARDGAMES_NO_VECTORS) && defined(__GNUC__) && \
    (defined(__SSE2__) || defined(__aarch64__))
    /* Both halves at once. GCC does not find this by itself. */
    typedef double pair __attribute__((vector_size(sizeof(lcr_weight))));
    pair sum = {0, 0};
    for (int i = 0; i < source_count; i++) {
        const lcr_weight *source = &row->sources[i][column];
        sum += row->chances[i] * (pair){source->chance, source->rolls};
    }
    return (lcr_weight){sum[0], sum[1]};
#else
    lcr_weight sum = {0, 0};
    for (int i = 0; i < source_count; i++) {
        sum.chance += row->chances[i] * row->sources[i][column].chance;
        sum.rolls += row->chances[i] * row->sources[i][column].rolls;
    }
    return sum;
#endif
}

static inline void mix(const row_mix *row, int source_count)
{
    for (size_t column = 0; column < row->columns; column++) {
        lcr_weight sum = weighted_sum(row, source_count, column);
        sum.rolls += row->next_rolls * sum.chance;
        row->after[row->passed_on[column]] = sum;
    }
}

static void flow_into_block(void *context, int worker, uint64_t task)
{
    (void)worker;
    const lcr_flow *flow = context;
    const int block = lcr_level_first_block(flow->to) + (int)task;
    const int players = flow->to->ways->players;
    const int center = flow->from->chips - flow->to->chips;
    const lcr_weight *before = flow->before + flow->from->block_start[block + center];
    row_mix row = {
        .after = flow->after,
        .passed_on = flow->to->passed_on + flow->to->block_start[block],
        .columns = lcr_level_columns(flow->to, block),
    };

    for (int neighbours = 0; neighbours <= block; neighbours++) {
        const double *chances = flow->chances->of[center][lcr_dice_due(block - neighbours)];
        for (int left = 0; left <= (players == 2 ? 0 : neighbours); left++) {
            row.next_rolls = left < neighbours;
            /* A constant count unrolls, and most rows need far fewer than all. */
            const int count = find_sources(&row, before, chances, players, neighbours, left);
            if (count <= 4)
                mix(&row, 4);
            else if (count <= 7)
                mix(&row, 7);
            else
                mix(&row, LCR_PASSES);
            row.passed_on += row.columns;
        }
    }
}

boardgames_status lcr_flow_run(lcr_flow flow, boardgames_job *job)
{
    const int workers = flow.to->size < MIN_SHARED_POSITIONS ? 1 : job->options.threads;
    return boardgames_job_run(job, workers,
                              (uint64_t)(flow.to->chips + 1 - lcr_level_first_block(flow.to)),
                              flow_into_block, &flow);
}
