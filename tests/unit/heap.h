/* Watches the library's allocations and threads, which the linker's --wrap sends through heap.c. */
#ifndef TESTS_UNIT_HEAP_H
#define TESTS_UNIT_HEAP_H

#include "support.h"

typedef struct heap_state {
    long allocations; /* tried so far */
    long fail_at;     /* the one to refuse; 0 for none */
    size_t bytes;
    size_t most_bytes; /* that it will hold; 0 for no limit */
    size_t peak_bytes;
    bool refuse_threads;
    int threads; /* asked for so far */
} heap_state;

heap_state *heap(void);

/*
 * Fails each allocation of `call` in turn, until it succeeds. Every failure must be reported, leak
 * nothing and leave `unchanged` true.
 */
#define fail_each_allocation(call, unchanged)                         \
    for (long turn = 1, done = 0; !done; turn++) {                    \
        const size_t bytes = arm(turn);                               \
        done = survived(call, turn);                                  \
        assert_true(done || (heap()->bytes == bytes && (unchanged))); \
    }

static inline size_t arm(long turn)
{
    heap()->allocations = 0;
    heap()->fail_at = turn;
    return heap()->bytes;
}

static inline bool survived(boardgames_status status, long turn)
{
    const bool was_refused = heap()->allocations >= turn;
    heap()->fail_at = 0;
    assert_int_equal(status, was_refused ? BOARDGAMES_ERR_MEMORY : BOARDGAMES_OK);
    return !was_refused;
}

#endif
