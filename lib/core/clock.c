#include "core/platform.h"

#include <limits.h>
#include <math.h>
#include <time.h>

#ifdef BOARDGAMES_NO_OS

double boardgames_now(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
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

/* With 32 bits and a tick each microsecond, clock() starts again every 72 minutes. */
double boardgames_seconds_since(double then)
{
    const double lap = ldexp(1, CHAR_BIT * sizeof(clock_t)) / CLOCKS_PER_SEC;
    const double seconds = boardgames_now() - then;
    return seconds < 0 ? seconds + lap : seconds;
}
