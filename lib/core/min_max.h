#ifndef BOARDGAMES_CORE_MIN_MAX_H
#define BOARDGAMES_CORE_MIN_MAX_H

#include <stddef.h>

static inline int boardgames_min(int one, int other)
{
    return one < other ? one : other;
}

static inline int boardgames_max(int one, int other)
{
    return one > other ? one : other;
}

static inline size_t boardgames_min_size(size_t one, size_t other)
{
    return one < other ? one : other;
}

#endif
