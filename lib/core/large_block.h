#ifndef BOARDGAMES_CORE_LARGE_BLOCK_H
#define BOARDGAMES_CORE_LARGE_BLOCK_H

#include <stddef.h>

/* A block of zeros, with a hint to use huge pages: they spare most page faults and TLB misses. */
void *boardgames_allocate_large(size_t bytes);

#endif
