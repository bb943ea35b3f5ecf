/* Baseline: the fewest moves by breadth-first search, as a careful user would write it.
 * Usage: mancala_bfs 8 8 8 8 8 8     (at most 8 buckets and 255 stones: a byte per bucket) */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static uint64_t *seen, *queue;
static size_t capacity = 512, count;

static int insert(uint64_t board)
{
    size_t slot = (size_t)(board * 0x9E3779B97F4A7C15U >> (64 - __builtin_ctzll(capacity)));
    for (; seen[slot]; slot = (slot + 1) & (capacity - 1))
        if (seen[slot] == board)
            return 0;
    seen[slot] = board;
    return 1;
}

static void grow(void)
{
    capacity *= 2;
    free(seen);
    seen = calloc(capacity, sizeof *seen);
    queue = realloc(queue, capacity / 2 * sizeof *queue);
    if (!seen || !queue)
        exit(1);
    for (size_t i = 0; i < count; i++)
        insert(queue[i]);
}

static uint64_t sow(uint64_t board, int buckets, int at)
{
    int stones = (int)(board >> 8 * at & 255);
    board &= ~((uint64_t)255 << 8 * at);
    while (stones--) {
        at = at == buckets ? 0 : at + 1;
        if (at < buckets)
            board += (uint64_t)1 << 8 * at;
    }
    return board;
}

int main(int argc, char **argv)
{
    int buckets = argc - 1;
    uint64_t start = 0;
    if (buckets < 1 || buckets > 8)
        return 2;
    for (int i = 0; i < buckets; i++)
        start |= (uint64_t)atoi(argv[i + 1]) << 8 * i;
    if (!start)
        return puts("0") < 0;
    grow();
    queue[count++] = start;
    size_t head = 0;
    for (int depth = 1;; depth++)
        for (size_t end = count; head < end; head++)
            for (int i = 0; i < buckets; i++) {
                if (!(queue[head] >> 8 * i & 255))
                    continue;
                uint64_t next = sow(queue[head], buckets, i);
                if (!next)
                    return printf("%d\n", depth) < 0;
                if (count == capacity / 2)
                    grow();
                if (insert(next))
                    queue[count++] = next;
            }
}
