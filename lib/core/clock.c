#include "core/platform.h"

#include <limits.h>
#include <math.h>
#include <time.h>

#ifdef BOARDGAMES_NO_OS

/* Storing it drops x87's excess precision, which would make two readings of one tick differ. */
static double seconds_in_ticks(clock_t ticks)
{
    const volatile double seconds = (double)ticks / CLOCKS_PER_SEC;
    return seconds;
}

double boardgames_now(void)
{
    return seconds_in_ticks(clock());
}

/* With 32 bits and a tick each microsecond, clock() starts again every 72 minutes. */
double boardgames_seconds_since(double then)
{
    const double no_clock = seconds_in_ticks((clock_t)-1);
    const double lap = ldexp(1, CHAR_BIT * sizeof(clock_t)) / CLOCKS_PER_SEC;
    const double now = boardgames_now();
    if (then == no_clock && now == no_clock) /* a clock that runs passes that value only once */
        return INFINITY;
    return now < then ? now - then + lap : now - then;
}

#elif defined(_WIN32)

#include <windows.h>

double boardgames_now(void)
{
    LARGE_INTEGER ticks;
    LARGE_INTEGER per_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&per_second);
    return (double)ticks.QuadPart / (double)per_second.QuadPart;
}

#else

double boardgames_now(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

#endif

#ifndef BOARDGAMES_NO_OS

double boardgames_seconds_since(double then)
{
    return boardgames_now() - then;
}

#endif
