#include "core/large_block.h"

#include <stdint.h>

#if defined(__linux__) && !defined(BOARDGAMES_NO_OS)
#include <sys/mman.h>
#endif

void *boardgames_prefer_huge_pages(void *block, size_t bytes)
{
    const size_t huge_page = (size_t)2 << 20;
    const size_t skipped = (0 - (uintptr_t)block) % huge_page;
    if (block && bytes >= skipped + huge_page) {
#ifdef MADV_HUGEPAGE
        madvise((char *)block + skipped, (bytes - skipped) / huge_page * huge_page, MADV_HUGEPAGE);
#endif
    }
    return block;
}
