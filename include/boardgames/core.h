/**
 * @file
 * Status codes, the version, and the conventions that every call follows.
 */
#ifndef BOARDGAMES_CORE_H
#define BOARDGAMES_CORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** @cond */
/* Marks the functions that the shared library exports. Users define nothing. */
#if !defined(BOARDGAMES_BUILDING_SHARED)
#define BOARDGAMES_API
#elif defined(_WIN32)
#define BOARDGAMES_API __declspec(dllexport)
#else
#define BOARDGAMES_API __attribute__((visibility("default")))
#endif
/** @endcond */

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup core Core
 * Status codes, the version, and the conventions that every call follows.
 *
 * - **Handles** are opaque. The caller owns each one it is given, and releases it with its `_free`.
 * - **Failure.** A call that can fail returns a status. It then leaves the game as it was (a
 *   generator may have advanced) and sets a handle out-parameter to NULL. A NULL pointer gives
 *   #BOARDGAMES_ERR_ARGUMENT unless the function says that it accepts one.
 * - **Inputs.** Strings and options are copied, callback contexts are borrowed, and results outlive
 *   their inputs. Callbacks run on the calling thread and must not use the handles of that call.
 * - **Indexes** count from 0. Formatted text and saves count from 1.
 * - **Text.** `_format` and `_save` functions work like `snprintf`: they return the full length
 *   without the NUL, cut the text to fit, always terminate it, and only measure when given
 *   `(NULL, 0)`. They never allocate.
 * - **Threads.** Different handles may be used from different threads at once, and so may one
 *   handle through `const` pointers.
 *
 * The library never prints, exits or aborts, and has no mutable global state.
 * @{
 */

#define BOARDGAMES_VERSION_MAJOR 1 /**< Rises only if old programs can no longer link. */
#define BOARDGAMES_VERSION_MINOR 7 /**< Rises with new calls or behaviour. */
#define BOARDGAMES_VERSION_PATCH 0 /**< Rises with fixes. */

/** The outcome of a call. Later releases may append values. */
typedef enum boardgames_status {
    BOARDGAMES_OK = 0,           /**< Success. */
    BOARDGAMES_ERR_ARGUMENT = 1, /**< Nonsense, such as NULL or a bucket that does not exist. */
    BOARDGAMES_ERR_STATE = 2,    /**< Not now, such as a move after the end. */
    BOARDGAMES_ERR_LIMIT = 3,    /**< Past a `_MAX_` macro, or a memory or time limit. */
    BOARDGAMES_ERR_MEMORY = 4,   /**< The system refused an allocation. */
    BOARDGAMES_ERR_RNG = 5,      /**< A generator callback or the system's entropy failed. */
    BOARDGAMES_ERR_FORMAT = 6,   /**< A save is damaged, cut off or of another kind. */
    BOARDGAMES_ERR_VERSION = 7,  /**< A save is from a later format. */
    BOARDGAMES_ERR_CANCELLED = 8 /**< A callback returned false, to stop the call. */
} boardgames_status;

/**
 * Describes a status in a few English words.
 * @param status Any value, known or not.
 * @return A static string, never NULL.
 */
BOARDGAMES_API const char *boardgames_status_message(boardgames_status status);

/**
 * Gives the version of the library in use, which may be later than that of these headers.
 * @return A static string such as "1.7.0".
 */
BOARDGAMES_API const char *boardgames_version(void);

#ifdef BOARDGAMES_CUSTOM_ALLOCATOR
/**
 * @name A host's allocator
 * A static library that is built with `BOARDGAMES_CUSTOM_ALLOCATOR` allocates only through these,
 * which the host defines. Each must act as its namesake in `stdlib.h` does, for NULL and alignment
 * too. A job that is allowed threads calls them from those threads. The C library may still
 * allocate for itself, to start such a thread or to read a container's limits.
 * @{
 */

/**
 * Allocates a block.
 * @param size Its bytes.
 * @return The block, or NULL to refuse.
 * @since 1.5
 */
void *boardgames_malloc(size_t size);

/**
 * Allocates a block of zeros.
 * @param count Its items.
 * @param size The bytes of each.
 * @return The block, or NULL to refuse.
 * @since 1.5
 */
void *boardgames_calloc(size_t count, size_t size);

/**
 * Resizes a block.
 * @param block The block, or NULL for a new one.
 * @param size Its new bytes.
 * @return The block, or NULL to refuse and leave the old one as it was.
 * @since 1.5
 */
void *boardgames_realloc(void *block, size_t size);

/**
 * Releases a block.
 * @param block The block, or NULL.
 * @since 1.5
 */
void boardgames_free(void *block);

/** @} */
#endif

/** @} */

#ifdef __cplusplus
}
#endif

#endif
