#include "heap.h"

#include <errno.h>
#include <pthread.h>
#include <stdalign.h>
#include <string.h>

/* NOLINTBEGIN(*-reserved-identifier): the linker chooses these names. */
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);
int __real_pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *),
                          void *argument);

/* Each block starts with its size. */
enum { HEADER = alignof(max_align_t) };

heap_state *heap(void)
{
    static heap_state state;
    return &state;
}

static size_t *header_of(void *block)
{
    return block ? (size_t *)((char *)block - HEADER) : NULL;
}

void *__wrap_realloc(void *block, size_t size)
{
    heap_state *state = heap();
    const size_t old_size = block ? *header_of(block) : 0;
    const bool is_full =
        state->most_bytes > 0 && state->bytes + size - old_size > state->most_bytes;
    size_t *header = ++state->allocations == state->fail_at || is_full
                         ? NULL
                         : __real_realloc(header_of(block), HEADER + size);
    if (!header)
        return NULL;
    *header = size;
    state->bytes += size - old_size;
    state->peak_bytes = state->bytes > state->peak_bytes ? state->bytes : state->peak_bytes;
    return (char *)header + HEADER;
}

void *__wrap_malloc(size_t size)
{
    return __wrap_realloc(NULL, size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    void *block = __wrap_realloc(NULL, count * size);
    return block ? memset(block, 0, count * size) : NULL;
}

void __wrap_free(void *block)
{
    heap()->bytes -= block ? *header_of(block) : 0;
    __real_free(header_of(block));
}

int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *),
                          void *argument)
{
    heap()->threads++;
    return heap()->refuse_threads ? EAGAIN
                                  : __real_pthread_create(thread, attributes, run, argument);
}
/* NOLINTEND(*-reserved-identifier) */
