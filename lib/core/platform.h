/* The clock, the cores and threads, on POSIX, on Windows and where there are no threads. */
#ifndef BOARDGAMES_CORE_PLATFORM_H
#define BOARDGAMES_CORE_PLATFORM_H

#include <stdatomic.h>
#include <stdbool.h>

/* WebAssembly has threads only under -pthread, although its C libraries declare them anyway. */
#if defined(BOARDGAMES_NO_OS) || (defined(__wasm__) && !defined(_REENTRANT))
#undef BOARDGAMES_NO_THREADS
#define BOARDGAMES_NO_THREADS
#endif

#if defined(BOARDGAMES_NO_THREADS) || defined(_WIN32)
typedef void *boardgames_thread_handle;
#else
#include <pthread.h>
typedef pthread_t boardgames_thread_handle;
#endif

/* Seconds on a clock that never jumps, but may wrap round where there is no system. */
double boardgames_now(void);
double boardgames_seconds_since(double then);

/* The cores that this process may use; at least 1. */
int boardgames_core_count(void);

typedef struct boardgames_thread {
    void (*run)(void *argument);
    void *argument;
    boardgames_thread_handle handle;
} boardgames_thread;

/* Set `run` and `argument` first. If this succeeds, boardgames_thread_join() must follow. */
bool boardgames_thread_start(boardgames_thread *thread);
void boardgames_thread_join(boardgames_thread *thread);

/* One step of waiting for another thread: the first ones only yield, and later ones sleep. */
void boardgames_thread_wait(unsigned steps_so_far);

/* A lock to be held only briefly. It starts as ATOMIC_FLAG_INIT. */
static inline void boardgames_lock(atomic_flag *lock)
{
    for (unsigned steps = 0; atomic_flag_test_and_set(lock); steps++)
        boardgames_thread_wait(steps);
}

static inline void boardgames_unlock(atomic_flag *lock)
{
    atomic_flag_clear(lock);
}

#endif
