/**
 * @file
 * A game of LCR being played at a table: its dice, its choices, its undo and its save.
 */
#ifndef BOARDGAMES_LCR_MATCH_H
#define BOARDGAMES_LCR_MATCH_H

#include <boardgames/lcr.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup lcr_match LCR match
 * A game being played with its generator: what lies between the rules and a player.
 *
 * A Wild *waits* when it has two or more seats to choose from; the others settle themselves. In the
 * meantime the game shows the whole turn, with the usual victims for the Wilds not yet settled. So
 * it may look over, and a loop asks about the Wild first:
 *
 *     while (!lcr_game_is_over(game) && lcr_match_roll(match, NULL) == BOARDGAMES_OK)
 *         while (lcr_match_usual_victim(match) >= 0)
 *             lcr_match_rob(match, ask_for_victim(match));
 *
 * Always robbing the usual victim gives the game that lcr_game_take_turn() gives.
 *
 * @since 1.2
 * @{
 */

/** A game, its generator, and any Wild that waits for its victim. */
typedef struct lcr_match lcr_match;

/**
 * Starts a match from where a game stands.
 * @param[out] out The match, to be released with lcr_match_free().
 * @param game The game, with its players and rules. It is copied.
 * @param rng The generator. It is copied, as by boardgames_rng_clone().
 * @return #BOARDGAMES_OK, #BOARDGAMES_ERR_ARGUMENT or #BOARDGAMES_ERR_MEMORY.
 * @since 1.2
 */
BOARDGAMES_API boardgames_status lcr_match_new(lcr_match **out, const lcr_game *game,
                                               const boardgames_rng *rng);

/**
 * Releases a match, with its game and its generator.
 * @param match The match, or NULL.
 * @since 1.2
 */
BOARDGAMES_API void lcr_match_free(lcr_match *match);

/**
 * Gives the game, for every getter, the log line and the odds.
 * @param match The match.
 * @return The same pointer until the match is freed, or NULL for NULL.
 * @since 1.2
 */
BOARDGAMES_API const lcr_game *lcr_match_game(const lcr_match *match);

/**
 * Plays one turn, which has no dice if its player has no chips.
 * @param match The match.
 * @param dice NULL to draw them from the generator, or real dice as for lcr_game_apply_roll().
 * @return As lcr_game_take_turn() or lcr_game_apply_roll(). It is also #BOARDGAMES_ERR_STATE while
 *         a Wild waits. A failure does not advance a built-in generator.
 * @since 1.2
 */
BOARDGAMES_API boardgames_status lcr_match_roll(lcr_match *match, const char *dice);

/**
 * Goes back to just before the last roll that had dice, even while a Wild waits. A built-in
 * generator is wound back too, so the same dice come again.
 * @param match The match. It remembers the latest #LCR_UNDO_ROLLS rolls since it was made or
 *        loaded.
 * @return #BOARDGAMES_OK, #BOARDGAMES_ERR_ARGUMENT, or #BOARDGAMES_ERR_STATE if no roll is left.
 * @since 1.2
 */
BOARDGAMES_API boardgames_status lcr_match_undo(lcr_match *match);

/**
 * Tells whether a Wild waits, and whom it would rob by itself. Its roller is lcr_game_last_seat().
 * @param match The match.
 * @return The seat, or -1 for NULL or if no Wild waits.
 * @since 1.2
 */
BOARDGAMES_API int lcr_match_usual_victim(const lcr_match *match);

/**
 * Tells whether the waiting Wild can rob a seat.
 * @param match The match.
 * @param seat The seat.
 * @return True for an opponent with a chip. False for any other seat, NULL, or if no Wild waits.
 * @since 1.2
 */
BOARDGAMES_API bool lcr_match_can_rob(const lcr_match *match, int seat);

/**
 * Counts a player's chips as the waiting Wild finds them, or as the game has them if none waits.
 * @param match The match.
 * @param seat The player's seat.
 * @return The count, or -1 for NULL or a bad seat.
 * @since 1.2
 */
BOARDGAMES_API int lcr_match_chips(const lcr_match *match, int seat);

/**
 * Settles the waiting Wild. The roll's second Wild may then wait in its turn.
 * @param match The match.
 * @param seat The victim.
 * @return #BOARDGAMES_OK; #BOARDGAMES_ERR_STATE if no Wild waits; or #BOARDGAMES_ERR_ARGUMENT for
 *         NULL or a seat that it cannot rob.
 * @since 1.2
 */
BOARDGAMES_API boardgames_status lcr_match_rob(lcr_match *match, int seat);

/**
 * Writes the generator's save and then the game's, like `snprintf`: the file of `lcr play`. While a
 * Wild waits, it holds the position before that roll. A callback generator is left out.
 * @param match The match.
 * @param[out] buffer Room for the text, or NULL to measure it.
 * @param size The size of @p buffer.
 * @return The full length without the NUL, or 0 for a NULL match.
 * @since 1.2
 */
BOARDGAMES_API size_t lcr_match_save(const lcr_match *match, char *buffer, size_t size);

/**
 * Restores a saved match. A game alone loads too, with a generator seeded by the system. For other
 * dice, give the loaded match's game to lcr_match_new().
 * @param[out] out The match, to be released with lcr_match_free().
 * @param text What lcr_match_save() or lcr_game_save() wrote. It need not end in a NUL.
 * @param length The bytes in @p text, not counting any NUL.
 * @return As lcr_game_load(); or #BOARDGAMES_ERR_RNG for a game alone if the system has no seed.
 * @since 1.2
 */
BOARDGAMES_API boardgames_status lcr_match_load(lcr_match **out, const char *text, size_t length);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
