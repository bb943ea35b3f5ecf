/* Watches the library's allocations and threads, which the linker's --wrap sends through heap.c. */
#ifndef TESTS_UNIT_HEAP_H
#define TESTS_UNIT_HEAP_H

#include <stdbool.h>
#include <stddef.h>

typedef struct heap_state {
    long allocations; /* tried so far */
    long fail_at;     /* the one to refuse; 0 for none */
    size_t bytes;
    size_t peak_bytes;
    bool refuse_threads;
    int threads; /* asked for so far */
} heap_state;

heap_state *heap(void);

#endif
