/* The clock, the cores and threads, on POSIX, on Windows and where there are no threads. */
#ifndef BOARDGAMES_CORE_PLATFORM_H
#define BOARDGAMES_CORE_PLATFORM_H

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

/* For what threads share. With no threads it is plain, since a small processor has no atomics. */
#ifdef BOARDGAMES_NO_THREADS
#define BOARDGAMES_SHARED
#define BOARDGAMES_CHANGE_IF(shared, old, value) \
    (*(shared) == *(old) && (*(shared) = (value), true))
#else
#include <stdatomic.h>
#define BOARDGAMES_SHARED _Atomic
#define BOARDGAMES_CHANGE_IF atomic_compare_exchange_strong
#endif

/* Seconds on a clock that never jumps, but may wrap round where there is no system. */
double boardgames_now(void);
/* Infinity if the host has no clock, so that any time limit is used up and any report is due. */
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

/* A lock to be held only briefly. It starts as 0. */
typedef BOARDGAMES_SHARED int boardgames_spin_lock;

static inline void boardgames_lock(boardgames_spin_lock *lock)
{
    for (unsigned steps = 0; !BOARDGAMES_CHANGE_IF(lock, &(int){0}, 1); steps++)
        boardgames_thread_wait(steps);
}

static inline void boardgames_unlock(boardgames_spin_lock *lock)
{
    *lock = 0;
}

#endif
