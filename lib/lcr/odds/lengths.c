#include "lcr/odds/lengths.h"

#include "core/allocator.h"

#include <string.h>

enum { FIRST_LENGTH_CAPACITY = 64 };

static size_t count_shorter(const lcr_lengths *lengths, uint64_t rolls)
{
    size_t low = 0;
    for (size_t high = lengths->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (lengths->sorted[middle].rolls < rolls)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Making room among n lengths is quick beside playing games that come in n lengths. */
bool lcr_lengths_add(lcr_lengths *lengths, lcr_length more)
{
    const size_t at = count_shorter(lengths, more.rolls);
    if (at < lengths->count && lengths->sorted[at].rolls == more.rolls) {
        lengths->sorted[at].games += more.games;
        return true;
    }

    if (lengths->count == lengths->capacity) {
        const size_t capacity = 2 * lengths->capacity + FIRST_LENGTH_CAPACITY;
        lcr_length *sorted = boardgames_realloc(lengths->sorted, capacity * sizeof *sorted);
        if (!sorted)
            return false;
        lengths->sorted = sorted;
        lengths->capacity = capacity;
    }
    memmove(lengths->sorted + at + 1, lengths->sorted + at, (lengths->count++ - at) * sizeof more);
    lengths->sorted[at] = more;
    return true;
}
