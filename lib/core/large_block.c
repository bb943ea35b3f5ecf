#include "core/large_block.h"

#include <stdint.h>
#include <stdlib.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

void *boardgames_allocate_large(size_t bytes)
{
    char *block = calloc(bytes, 1);
#ifdef MADV_HUGEPAGE
    const size_t huge_page = (size_t)2 << 20;
    const size_t skipped = (0 - (uintptr_t)block) % huge_page;
    if (block && bytes >= skipped + huge_page)
        madvise(block + skipped, (bytes - skipped) / huge_page * huge_page, MADV_HUGEPAGE);
#endif
    return block;
}
