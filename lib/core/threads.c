#include "core/platform.h"

/* Most waits are over sooner than a sleeping thread could wake. */
enum { STEPS_BEFORE_SLEEP = 4096 };

/* Unoptimised, the simulator can need more than the 128 KiB that musl gives a thread. */
enum { LEAST_STACK_BYTES = 1 << 20 };

#ifdef BOARDGAMES_NO_THREADS

int boardgames_core_count(void)
{
    return 1;
}

bool boardgames_thread_start(boardgames_thread *thread)
{
    (void)thread;
    return false;
}

void boardgames_thread_join(boardgames_thread *thread)
{
    (void)thread;
}

void boardgames_thread_wait(unsigned steps_so_far)
{
    (void)steps_so_far;
}

#elif defined(_WIN32)

#include <process.h>
#include <windows.h>

int boardgames_core_count(void)
{
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int)system.dwNumberOfProcessors;
}

static unsigned __stdcall enter(void *argument)
{
    const boardgames_thread *thread = argument;
    thread->run(thread->argument);
    return 0;
}

bool boardgames_thread_start(boardgames_thread *thread)
{
    thread->handle = (void *)_beginthreadex(NULL, LEAST_STACK_BYTES, enter, thread,
                                            STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    return thread->handle != NULL;
}

void boardgames_thread_join(boardgames_thread *thread)
{
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
}

void boardgames_thread_wait(unsigned steps_so_far)
{
    if (steps_so_far < STEPS_BEFORE_SLEEP)
        SwitchToThread();
    else
        Sleep(1);
}

#else

#include <errno.h>
#include <sched.h>
#include <time.h>
#include <unistd.h>

int boardgames_core_count(void)
{
#if defined(CPU_COUNT) && !defined(__wasm__) /* where it is declared, but does not link */
    cpu_set_t allowed; /* sysconf() would open a file */
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
    return errno == EINVAL ? CPU_SETSIZE : 1; /* too many cores for the set, or a sandbox */
#else
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 1 ? (int)online : 1;
#endif
}

static void *enter(void *argument)
{
    const boardgames_thread *thread = argument;
    thread->run(thread->argument);
    return NULL;
}

bool boardgames_thread_start(boardgames_thread *thread)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    size_t stack_bytes = 0;
    int error = pthread_attr_getstacksize(&attributes, &stack_bytes);
    if (error == 0 && stack_bytes < LEAST_STACK_BYTES)
        error = pthread_attr_setstacksize(&attributes, LEAST_STACK_BYTES);
    if (error == 0)
        error = pthread_create(&thread->handle, &attributes, enter, thread);
    pthread_attr_destroy(&attributes);
    return error == 0;
}

void boardgames_thread_join(boardgames_thread *thread)
{
    pthread_join(thread->handle, NULL);
}

void boardgames_thread_wait(unsigned steps_so_far)
{
    if (steps_so_far < STEPS_BEFORE_SLEEP)
        sched_yield();
    else
        nanosleep(&(struct timespec){.tv_nsec = 200000}, NULL);
}

#endif
