/**
 * @file
 * Generators: the source of all chance in a game.
 */
#ifndef BOARDGAMES_RNG_H
#define BOARDGAMES_RNG_H

#include <boardgames/core.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup rng Generators
 * The source of all chance in a game.
 *
 * Games hold no generator: the calls that draw take one. A seed gives the same draws on every
 * platform and in every release. The built-in generator is not for secrets.
 * @{
 */

/** The built-in generator, or a callback of yours. */
typedef struct boardgames_rng boardgames_rng;

/**
 * Makes one draw. The library calls it exactly once per stone dealt or die rolled.
 * @param context The pointer given to boardgames_rng_new_from_callback().
 * @param bound At least 1.
 * @return A value below @p bound. Any other value fails the call with #BOARDGAMES_ERR_RNG.
 */
typedef uint32_t (*boardgames_rng_fn)(void *context, uint32_t bound);

/**
 * Creates a built-in generator.
 * @param[out] out The generator, to be released with boardgames_rng_free().
 * @param seed Any value. boardgames_system_seed() gives a fresh one.
 * @return #BOARDGAMES_OK, #BOARDGAMES_ERR_ARGUMENT or #BOARDGAMES_ERR_MEMORY.
 */
BOARDGAMES_API boardgames_status boardgames_rng_new(boardgames_rng **out, uint64_t seed);

/**
 * Creates a generator that takes its draws from a callback.
 * @param[out] out The generator, to be released with boardgames_rng_free().
 * @param draw The callback.
 * @param context Passed to @p draw, and borrowed while the generator is used. May be NULL.
 * @return #BOARDGAMES_OK, #BOARDGAMES_ERR_ARGUMENT or #BOARDGAMES_ERR_MEMORY.
 */
BOARDGAMES_API boardgames_status boardgames_rng_new_from_callback(boardgames_rng **out,
                                                                  boardgames_rng_fn draw,
                                                                  void *context);

/**
 * Copies a generator. A built-in one and its copy then make the same draws, so a copy can wind a
 * game's dice back. The copy of a callback generator shares its context, and winds nothing back.
 * @param[out] out The copy, to be released with boardgames_rng_free().
 * @param rng The generator.
 * @return #BOARDGAMES_OK, #BOARDGAMES_ERR_ARGUMENT or #BOARDGAMES_ERR_MEMORY.
 * @since 1.1
 */
BOARDGAMES_API boardgames_status boardgames_rng_clone(boardgames_rng **out,
                                                      const boardgames_rng *rng);

/**
 * Releases a generator, but not a callback's context.
 * @param rng The generator, or NULL.
 */
BOARDGAMES_API void boardgames_rng_free(boardgames_rng *rng);

/**
 * Makes one draw.
 * @param rng The generator.
 * @param bound At least 1.
 * @param[out] value A value below @p bound. Untouched on failure.
 * @return #BOARDGAMES_OK, #BOARDGAMES_ERR_ARGUMENT or #BOARDGAMES_ERR_RNG.
 */
BOARDGAMES_API boardgames_status boardgames_rng_draw(boardgames_rng *rng, uint32_t bound,
                                                     uint32_t *value);

/**
 * Writes the state of a built-in generator as text, like `snprintf`.
 * @param rng The generator.
 * @param[out] buffer Room for the text, or NULL to measure it.
 * @param size The size of @p buffer.
 * @return The full length without the NUL, or 0 for NULL or a callback generator.
 */
BOARDGAMES_API size_t boardgames_rng_save(const boardgames_rng *rng, char *buffer, size_t size);

/**
 * Creates a generator that draws on from where a saved one stopped.
 * @param[out] out The generator, to be released with boardgames_rng_free().
 * @param text What boardgames_rng_save() wrote. It need not end in a NUL.
 * @param length The bytes in @p text, not counting any NUL.
 * @return #BOARDGAMES_OK, #BOARDGAMES_ERR_FORMAT, #BOARDGAMES_ERR_VERSION,
 *         #BOARDGAMES_ERR_ARGUMENT or #BOARDGAMES_ERR_MEMORY.
 */
BOARDGAMES_API boardgames_status boardgames_rng_load(boardgames_rng **out, const char *text,
                                                     size_t length);

/**
 * Takes a fresh seed from the operating system, never from the clock.
 * @param[out] seed The seed. Untouched on failure.
 * @return #BOARDGAMES_OK, #BOARDGAMES_ERR_ARGUMENT, or #BOARDGAMES_ERR_RNG if the system has none.
 */
BOARDGAMES_API boardgames_status boardgames_system_seed(uint64_t *seed);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
