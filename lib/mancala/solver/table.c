#include "mancala/solver/table.h"

#include "core/large_block.h"
#include "mancala/solver/fill.h"
#include "mancala/sow.h"

#include <stdlib.h>

/* Sizes stick here instead of overflowing. */
static const size_t too_large = SIZE_MAX / 4;

static bool has_levels(const mancala_table *table)
{
    return table->buckets >= MANCALA_TABLE_MIN_BUCKETS &&
           table->buckets <= MANCALA_TABLE_MAX_BUCKETS;
}

static size_t level_bytes(const mancala_table *table, int stones)
{
    return mancala_table_offsets(table, table->buckets - 2)[stones + 1] + MANCALA_TABLE_VECTOR;
}

static void summarize_levels(mancala_table *table)
{
    int fewest = UINT8_MAX;
    for (int stones = table->max_stones; stones >= 0; stones--) {
        mancala_level *level = &table->levels[stones];
        fewest = boardgames_min(fewest, level->fewest);
        level->fewest_from_here = fewest;
    }
}

static void drop_levels(mancala_table *table, size_t max_bytes)
{
    for (; table->bytes > max_bytes; table->max_stones--) {
        free(table->levels[table->max_stones].moves);
        table->bytes -= level_bytes(table, table->max_stones);
    }
    summarize_levels(table);
}

static void lay_out_levels(mancala_table *table)
{
    /* Deep enough for many cells to be ready at once, shallow enough for each to be worth it. */
    const int buckets = table->buckets;
    table->cell_depth = buckets < 5    ? 0
                        : buckets < 8  ? 2
                        : buckets < 10 ? 3
                                       : MANCALA_TABLE_MAX_CELL_DEPTH;
    table->offset_stride = MANCALA_TABLE_OFFSETS / buckets;

    size_t *offsets = table->offsets;
    for (int prefix = 0; prefix < buckets - 1; prefix++, offsets += table->offset_stride) {
        const size_t padding = prefix == buckets - 1 - table->cell_depth ? MANCALA_TABLE_VECTOR : 0;
        offsets[0] = 0;
        for (int sum = 1; sum < table->offset_stride; sum++) {
            const size_t block = prefix == 0 ? 1 : offsets[sum - table->offset_stride];
            const size_t offset = offsets[sum - 1] + block + padding;
            offsets[sum] = offset < too_large ? offset : too_large;
        }
    }
}

void mancala_table_prepare(mancala_table *table, int buckets, size_t max_bytes)
{
    drop_levels(table, buckets == table->buckets ? max_bytes : 0);
    if (buckets == table->buckets)
        return;
    table->buckets = buckets;
    table->levels[0].moves = table->empty_board;
    if (has_levels(table))
        lay_out_levels(table);
}

void mancala_table_release(mancala_table *table)
{
    drop_levels(table, 0);
}

size_t mancala_table_next_bytes(const mancala_table *table)
{
    const int stones = table->max_stones + 1;
    if (!has_levels(table) || stones + 1 >= table->offset_stride)
        return SIZE_MAX;
    /* Playing the leftmost bucket scores within `buckets` moves, which bounds the next level. */
    for (int level = 0; level < stones; level++)
        if (table->levels[level].most + table->buckets >= UINT8_MAX)
            return SIZE_MAX;
    const size_t bytes = level_bytes(table, stones);
    return bytes < too_large ? bytes : SIZE_MAX;
}

boardgames_status mancala_table_grow(mancala_table *table, boardgames_job *job)
{
    const size_t bytes = level_bytes(table, table->max_stones + 1);
    mancala_level *level = &table->levels[table->max_stones + 1];
    level->moves = boardgames_allocate_large(bytes);
    const boardgames_status status =
        level->moves ? mancala_fill_next_level(table, job) : BOARDGAMES_ERR_MEMORY;
    if (status != BOARDGAMES_OK) {
        free(level->moves);
        return status;
    }
    table->max_stones++;
    table->bytes += bytes;
    summarize_levels(table);
    return BOARDGAMES_OK;
}

int mancala_table_moves(const mancala_table *table, const int *stones)
{
    if (table->max_stones == 0)
        return 0;
    size_t place = 0;
    int sum = stones[0];
    for (int prefix = 0; prefix < table->buckets - 1; sum += stones[++prefix])
        place += mancala_table_offsets(table, prefix)[sum];
    return table->levels[sum].moves[place];
}

void mancala_table_play_out(const mancala_table *table, int *stones, uint16_t *moves)
{
    for (int left = mancala_table_moves(table, stones); left > 0; left--) {
        for (int from = 0; from < table->buckets; from++) {
            const int lifted = stones[from];
            mancala_sow(stones, table->buckets, from);
            if (mancala_table_moves(table, stones) < left) {
                *moves++ = (uint16_t)from;
                break;
            }
            mancala_unsow(stones, table->buckets, from, lifted);
        }
    }
}
