/**
 * @file
 * A game of LCR being played at a table: its dice, its choices, its undo and its history.
 */
#ifndef BOARDGAMES_LCR_MATCH_H
#define BOARDGAMES_LCR_MATCH_H

#include <boardgames/lcr.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup lcr_match LCR match
 * A game being played at a table, with its generator and all of its rolls so far.
 *
 * A Wild *waits* for lcr_match_rob() when it has two or more seats to choose from. Any other Wild
 * robs by itself. While one waits, the match's game shows the turn as if the usual victims had been
 * robbed, and so may appear to be over. Ask lcr_match_is_over() instead:
 *
 *     while (!lcr_match_is_over(match) && status == BOARDGAMES_OK) {
 *         if (lcr_match_usual_victim(match) >= 0)
 *             status = lcr_match_rob(match, ask_for_victim(match));
 *         else
 *             status = lcr_match_roll(match, NULL);
 *     }
 *
 * Always robbing the usual victim gives the game that lcr_game_take_turn() gives.
 *
 * @since 1.2
 * @{
 */

/** A game, its generator, its history, and any Wild that waits for its victim. */
typedef struct lcr_match lcr_match;

/**
 * The callback of lcr_match_replay(), which calls it at the start and after each turn.
 * @param context The pointer given to lcr_match_replay().
 * @param game The game at that moment, for any getter and the odds. Valid only during the call.
 * @return True to go on, or false to stop the replay.
 * @since 1.3
 */
typedef bool (*lcr_match_visit_fn)(void *context, const lcr_game *game);

/**
 * @name Playing a match
 * @{
 */

/**
 * Starts a match from where a game stands. Its history begins there.
 *
 * When a player leaves or joins, start a new match from a new game, and give each seat its old
 * chips with lcr_game_set_chips(). The pot and the history do not carry over.
 *
 * @param[out] out The match, to be released with lcr_match_free().
 * @param game The game, with its players and rules. It is copied.
 * @param rng NULL for fresh dice, seeded by the system (since 1.4). Or a generator, which is copied
 *        as by boardgames_rng_clone(). The match advances only its copy, so every match that is
 *        given the same built-in generator rolls the same dice.
 * @return #BOARDGAMES_OK, #BOARDGAMES_ERR_ARGUMENT or #BOARDGAMES_ERR_MEMORY; or
 *         #BOARDGAMES_ERR_RNG if it needs a seed and the system has none.
 * @since 1.2
 */
BOARDGAMES_API boardgames_status lcr_match_new(lcr_match **out, const lcr_game *game,
                                               const boardgames_rng *rng);

/**
 * Gives the game, for every getter, the log line and the odds. While a Wild waits, the game shows
 * the usual victim as robbed, and so may look finished: go by lcr_match_is_over().
 * @param match The match.
 * @return The same pointer until the match is freed, or NULL for NULL.
 * @since 1.2
 */
BOARDGAMES_API const lcr_game *lcr_match_game(const lcr_match *match);

/**
 * Plays one turn, which has no dice if its player has no chips. A roll adds 8 bytes to the history.
 * @param match The match.
 * @param dice NULL to draw them from the generator, or real dice as for lcr_game_apply_roll().
 * @return As lcr_game_take_turn() or lcr_game_apply_roll(). It is also #BOARDGAMES_ERR_STATE while
 *         a Wild waits, and #BOARDGAMES_ERR_MEMORY if the history cannot grow. A failure does not
 *         advance a built-in generator.
 * @since 1.2
 */
BOARDGAMES_API boardgames_status lcr_match_roll(lcr_match *match, const char *dice);

/**
 * Goes back to just before the last roll that had dice, even while a Wild waits. The roll leaves
 * the history. A built-in generator is wound back too, so if it drew those dice, it draws them
 * again.
 * @param match The match. It can undo the latest #LCR_UNDO_ROLLS rolls of its history.
 * @return #BOARDGAMES_OK, #BOARDGAMES_ERR_ARGUMENT, or #BOARDGAMES_ERR_STATE if no roll is left.
 * @since 1.2
 */
BOARDGAMES_API boardgames_status lcr_match_undo(lcr_match *match);

/**
 * Tells whether the game has a winner, and no Wild waits.
 * @param match The match.
 * @return True if so, and for NULL, so that a play loop ends.
 * @since 1.3
 */
BOARDGAMES_API bool lcr_match_is_over(const lcr_match *match);

/**
 * Releases a match, with its game and its generator.
 * @param match The match, or NULL.
 * @since 1.2
 */
BOARDGAMES_API void lcr_match_free(lcr_match *match);

/** @} */

/**
 * @name Choosing whom a Wild robs
 * @{
 */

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
 * Settles the waiting Wild. The roll's second Wild may then wait in its turn.
 * @param match The match.
 * @param seat The victim.
 * @return #BOARDGAMES_OK; #BOARDGAMES_ERR_STATE if no Wild waits; or #BOARDGAMES_ERR_ARGUMENT for
 *         NULL or a seat that it cannot rob.
 * @since 1.2
 */
BOARDGAMES_API boardgames_status lcr_match_rob(lcr_match *match, int seat);

/**
 * Counts a player's chips, for choosing a victim. While a Wild waits, this is the count just before
 * it robs, whereas lcr_game_chips() counts as if it had robbed the usual victim. At other times the
 * two agree.
 * @param match The match.
 * @param seat The player's seat.
 * @return The count, or -1 for NULL or a bad seat.
 * @since 1.2
 */
BOARDGAMES_API int lcr_match_chips(const lcr_match *match, int seat);

/**
 * Counts the Wilds that have not robbed yet. That many transfers, at the end of those that
 * lcr_game_last_transfer() lists, are not settled, so a front end should not show them. The ones
 * before them will not change.
 * @param match The match.
 * @return 0, 1 or 2; and 0 for NULL.
 * @since 1.4
 */
BOARDGAMES_API int lcr_match_wilds_waiting(const lcr_match *match);

/** @} */

/**
 * @name Saving, replaying and copying
 * @{
 */

/**
 * Writes the whole match as text, like `snprintf`: its start, every roll with its victims, and the
 * generator. This is the file that `lcr play` saves. It loads as the same match: a Wild that waited
 * still waits, undo reaches as far, and the same dice come. A callback generator is left out.
 * @param match The match.
 * @param[out] buffer Room for the text, or NULL to measure it.
 * @param size The size of @p buffer.
 * @return The full length without the NUL, or 0 for a NULL match.
 * @since 1.3
 */
BOARDGAMES_API size_t lcr_match_save_history(const lcr_match *match, char *buffer, size_t size);

/**
 * Writes only the current position and the generator, like `snprintf`. While a Wild waits, that is
 * the position before its roll. A callback generator is left out. To keep the rolls too, use
 * lcr_match_save_history().
 * @param match The match.
 * @param[out] buffer Room for the text, or NULL to measure it.
 * @param size The size of @p buffer.
 * @return The full length without the NUL, or 0 for a NULL match.
 * @since 1.2
 */
BOARDGAMES_API size_t lcr_match_save(const lcr_match *match, char *buffer, size_t size);

/**
 * Restores a saved match. If the save holds only a position, the history begins there. If it holds
 * no generator, the match gets one that is seeded by the system.
 * @param[out] out The match, to be released with lcr_match_free().
 * @param text What lcr_match_save_history(), lcr_match_save() or lcr_game_save() wrote. It need not
 *        end in a NUL.
 * @param length The bytes in @p text, not counting any NUL.
 * @return As lcr_game_load(); or #BOARDGAMES_ERR_RNG if it needs a seed and the system has none.
 * @since 1.2
 */
BOARDGAMES_API boardgames_status lcr_match_load(lcr_match **out, const char *text, size_t length);

/**
 * Shows the game as it was at the start of the match, and then after each turn, with or without
 * dice. Undone turns are left out, and so is a turn whose Wild still waits.
 * @param match The match, which is not changed.
 * @param visit Called once for the start, and once for each turn.
 * @param context Passed to @p visit. May be NULL.
 * @return #BOARDGAMES_OK; #BOARDGAMES_ERR_CANCELLED if @p visit returned false;
 *         #BOARDGAMES_ERR_ARGUMENT; or #BOARDGAMES_ERR_MEMORY, before any visit.
 * @since 1.3
 */
BOARDGAMES_API boardgames_status lcr_match_replay(const lcr_match *match, lcr_match_visit_fn visit,
                                                  void *context);

/**
 * Copies a match: its game, its generator, its history, what it can undo and any Wild that waits.
 * @param[out] out The copy, to be released with lcr_match_free().
 * @param match The match. Its generator is copied as by boardgames_rng_clone(), so with a built-in
 *        one the copy rolls the same dice. For other dice, call lcr_match_set_rng() on it.
 * @return #BOARDGAMES_OK, #BOARDGAMES_ERR_ARGUMENT or #BOARDGAMES_ERR_MEMORY.
 * @since 1.5
 */
BOARDGAMES_API boardgames_status lcr_match_clone(lcr_match **out, const lcr_match *match);

/**
 * Replaces the generator, for the dice still to come. Earlier rolls stay in the history. If you
 * undo one and roll again, the dice come from the new generator, and so may differ.
 * @param match The match.
 * @param rng A generator to copy, or NULL for fresh dice, as for lcr_match_new().
 * @return #BOARDGAMES_OK, #BOARDGAMES_ERR_ARGUMENT, or #BOARDGAMES_ERR_RNG if it needs a seed and
 *         the system has none.
 * @since 1.3
 */
BOARDGAMES_API boardgames_status lcr_match_set_rng(lcr_match *match, const boardgames_rng *rng);

/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
