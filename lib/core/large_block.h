#ifndef BOARDGAMES_CORE_LARGE_BLOCK_H
#define BOARDGAMES_CORE_LARGE_BLOCK_H

#include <stddef.h>

/* Returns the block, which may be NULL. Huge pages spare most page faults and TLB misses. */
void *boardgames_prefer_huge_pages(void *block, size_t bytes);

#endif
