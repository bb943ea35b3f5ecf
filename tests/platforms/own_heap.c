/* The answers with a host's allocator, whose blocks the C library's free() would choke on. */
#include "answers.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { HEADER = _Alignof(max_align_t) };

static atomic_long blocks_given;
static atomic_long blocks_freed;

void *boardgames_realloc(void *block, size_t size)
{
    char *start = realloc(block ? (char *)block - HEADER : NULL, HEADER + size);
    blocks_given += start && !block;
    return start ? start + HEADER : NULL;
}

void *boardgames_malloc(size_t size)
{
    return boardgames_realloc(NULL, size);
}

void *boardgames_calloc(size_t count, size_t size)
{
    void *block = boardgames_malloc(count * size);
    return block ? memset(block, 0, count * size) : NULL;
}

void boardgames_free(void *block)
{
    blocks_freed += block != NULL;
    free(block ? (char *)block - HEADER : NULL);
}

int main(void)
{
    check_answers(1 << 24, 2);
    CHECK(blocks_given > 100 && blocks_freed == blocks_given);
    return 0;
}
