/* Shares one block out among arrays. The same steps first measure it, while `base` is NULL. */
#ifndef BOARDGAMES_CORE_CARVER_H
#define BOARDGAMES_CORE_CARVER_H

#include <stddef.h>

typedef struct boardgames_carver {
    char *base;
    double used; /* bytes; a double, so that a size far too large does not wrap round */
} boardgames_carver;

/* Carve the types with the widest alignment first. */
static inline void *boardgames_carve(boardgames_carver *from, double count, size_t size)
{
    void *part = from->base ? from->base + (size_t)from->used : NULL;
    from->used += count * (double)size;
    return part;
}

#endif
