/* The library allocates by these four names alone. A host may supply them: see core.h. */
#ifndef BOARDGAMES_CORE_ALLOCATOR_H
#define BOARDGAMES_CORE_ALLOCATOR_H

#include <boardgames/core.h>

#ifndef BOARDGAMES_CUSTOM_ALLOCATOR
#include <stdlib.h>
#define boardgames_malloc malloc
#define boardgames_calloc calloc
#define boardgames_realloc realloc
#define boardgames_free free
#endif

#endif
