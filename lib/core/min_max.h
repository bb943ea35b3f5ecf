#ifndef BOARDGAMES_CORE_MIN_MAX_H
#define BOARDGAMES_CORE_MIN_MAX_H

static inline int boardgames_min(int one, int other)
{
    return one < other ? one : other;
}

static inline int boardgames_max(int one, int other)
{
    return one > other ? one : other;
}

#endif
