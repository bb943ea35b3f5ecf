/*
 * A second thread for a run of short tasks. It stays between them, since the system may leave a
 * new thread on its parent's core for longer than a task takes. It ends if none comes soon.
 */
#ifndef BOARDGAMES_CORE_HELPER_H
#define BOARDGAMES_CORE_HELPER_H

#include "core/platform.h"

/* Starts as all zero. */
typedef struct boardgames_helper {
    atomic_int state;
    void (*task)(void *argument);
    void *argument;
    bool needs_join;
    boardgames_thread thread;
} boardgames_helper;

/* False if there is no thread to be had. Otherwise boardgames_helper_wait() must follow. */
bool boardgames_helper_give(boardgames_helper *helper, void (*task)(void *), void *argument);
void boardgames_helper_wait(const boardgames_helper *helper);

/* Ends the thread, if there is one. */
void boardgames_helper_stop(boardgames_helper *helper);

#endif
