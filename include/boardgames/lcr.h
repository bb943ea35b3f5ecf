/**
 * @file
 * LCR (Left, Center, Right): a dice game for any number of named players.
 */
#ifndef BOARDGAMES_LCR_H
#define BOARDGAMES_LCR_H

#include <boardgames/rng.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup lcr LCR
 * Left, Center, Right: a dice game for any number of named players.
 *
 * Players take turns in the order they were added, rolling one die per chip held, three at most.
 * `L` passes a chip to the previous seat, `R` to the next and `C` to the pot; a dot, written `d`,
 * keeps it. A player with no chips still takes a turn. When a turn leaves just one player with
 * chips, that player has won.
 * @{
 */

#define LCR_NO_WINNER (-1)      /**< The winner until a turn has produced one. */
#define LCR_STARTING_CHIPS 3    /**< The chips of a new player. */
#define LCR_MAX_PLAYERS 1000000 /**< The most players in a game. May rise later. */
#define LCR_MAX_CHIPS 1000      /**< The most chips set for one seat. May rise later. */
#define LCR_MAX_NAME_BYTES                                            \
    255 /**< The most bytes in a name, without a NUL. May rise later. \
         */

/** The players, their chips, the pot and the last turn. */
typedef struct lcr_game lcr_game;

/**
 * Creates a game with no players.
 * @param[out] out The game, to be released with lcr_game_free().
 * @return #BOARDGAMES_OK, #BOARDGAMES_ERR_ARGUMENT or #BOARDGAMES_ERR_MEMORY.
 */
BOARDGAMES_API boardgames_status lcr_game_new(lcr_game **out);

/**
 * Copies a game with its players.
 * @param[out] out The copy, to be released with lcr_game_free().
 * @param game The game.
 * @return #BOARDGAMES_OK, #BOARDGAMES_ERR_ARGUMENT or #BOARDGAMES_ERR_MEMORY.
 */
BOARDGAMES_API boardgames_status lcr_game_clone(lcr_game **out, const lcr_game *game);

/**
 * Releases a game and the names of its players.
 * @param game The game, or NULL.
 */
BOARDGAMES_API void lcr_game_free(lcr_game *game);

/**
 * Gives the next seat to a player with #LCR_STARTING_CHIPS chips.
 * @param game The game.
 * @param name Non-empty UTF-8 without control characters. It is copied. Names may repeat.
 * @return #BOARDGAMES_OK; #BOARDGAMES_ERR_ARGUMENT for a bad name; #BOARDGAMES_ERR_STATE after the
 *         first turn; #BOARDGAMES_ERR_LIMIT past #LCR_MAX_NAME_BYTES or #LCR_MAX_PLAYERS; or
 *         #BOARDGAMES_ERR_MEMORY.
 */
BOARDGAMES_API boardgames_status lcr_game_add_player(lcr_game *game, const char *name);

/**
 * Sets the chips that a player starts with.
 * @param game The game.
 * @param seat The player's seat.
 * @param chips From 0 to #LCR_MAX_CHIPS. Play can lift a seat higher.
 * @return #BOARDGAMES_OK, #BOARDGAMES_ERR_ARGUMENT, #BOARDGAMES_ERR_LIMIT, or
 *         #BOARDGAMES_ERR_STATE after the first turn.
 */
BOARDGAMES_API boardgames_status lcr_game_set_chips(lcr_game *game, int seat, int chips);

/**
 * Plays the next turn, in constant time: draws every die, then applies them.
 * @param game The game.
 * @param rng Draws once per die, with bound 6: 0 is `L`, 1 is `C`, 2 is `R`, the rest are dots.
 * @return #BOARDGAMES_OK; #BOARDGAMES_ERR_ARGUMENT; #BOARDGAMES_ERR_STATE unless two players hold
 *         chips; #BOARDGAMES_ERR_RNG; or #BOARDGAMES_ERR_LIMIT if the turn count would overflow.
 */
BOARDGAMES_API boardgames_status lcr_game_take_turn(lcr_game *game, boardgames_rng *rng);

/**
 * Plays the next turn with dice that were rolled elsewhere.
 * @param game The game.
 * @param dice One letter for each die due, in either case, such as "LdC"; `.` is a dot too. A
 *        player with no chips rolls "".
 * @return #BOARDGAMES_OK; #BOARDGAMES_ERR_ARGUMENT for the wrong dice; #BOARDGAMES_ERR_STATE unless
 *         two players hold chips; or #BOARDGAMES_ERR_LIMIT if the turn count would overflow.
 */
BOARDGAMES_API boardgames_status lcr_game_apply_roll(lcr_game *game, const char *dice);

/**
 * Tells whether a turn has produced a winner.
 * @param game The game.
 * @return True if so, and for NULL, so that a play loop ends.
 */
BOARDGAMES_API bool lcr_game_is_over(const lcr_game *game);

/**
 * Finds the winner, who need not be the last to roll.
 * @param game The game.
 * @return The winner's seat, or #LCR_NO_WINNER for NULL or a game that is not over.
 */
BOARDGAMES_API int lcr_game_winner(const lcr_game *game);

/**
 * Counts the players, with or without chips.
 * @param game The game.
 * @return The count, or -1 for NULL.
 */
BOARDGAMES_API int lcr_game_player_count(const lcr_game *game);

/**
 * Looks up a player's name.
 * @param game The game.
 * @param seat The player's seat.
 * @return A string that is valid until the game is freed, or NULL for NULL or a bad seat.
 */
BOARDGAMES_API const char *lcr_game_player_name(const lcr_game *game, int seat);

/**
 * Counts a player's chips. A winner's count does not include the pot.
 * @param game The game.
 * @param seat The player's seat.
 * @return The count, or -1 for NULL or a bad seat.
 */
BOARDGAMES_API int lcr_game_chips(const lcr_game *game, int seat);

/**
 * Counts the chips in the center pot.
 * @param game The game.
 * @return The count, or -1 for NULL.
 */
BOARDGAMES_API int lcr_game_pot(const lcr_game *game);

/**
 * Finds whose turn is next, or would be if the game were not over.
 * @param game The game.
 * @return The seat, or -1 for NULL or a game with no players.
 */
BOARDGAMES_API int lcr_game_next_seat(const lcr_game *game);

/**
 * Counts the turns taken, those without dice too.
 * @param game The game.
 * @return The count, or 0 for NULL.
 */
BOARDGAMES_API uint64_t lcr_game_turn_count(const lcr_game *game);

/**
 * Finds who took the last turn.
 * @param game The game.
 * @return The seat, or -1 for NULL or before the first turn.
 */
BOARDGAMES_API int lcr_game_last_seat(const lcr_game *game);

/**
 * Counts the chips that the last turn's player held as that turn began.
 * @param game The game.
 * @return The count, or -1 for NULL or before the first turn.
 */
BOARDGAMES_API int lcr_game_last_chips_before(const lcr_game *game);

/**
 * Looks up the dice of the last turn.
 * @param game The game.
 * @return Up to three of `L`, `C`, `R` and `d`, valid until the next turn or until the game is
 *         freed; or NULL for NULL or before the first turn.
 */
BOARDGAMES_API const char *lcr_game_last_dice(const lcr_game *game);

/**
 * Writes the log line of the last turn, like `snprintf`. If that turn completed a round, a line
 * with the pot and a blank line follow.
 *
 *     Harry: chips 3, rolls d C d
 *     Center pot: 6
 *
 * @param game The game.
 * @param[out] buffer Room for the text, or NULL to measure it.
 * @param size The size of @p buffer.
 * @return The full length without the NUL, or 0 for a NULL game or before the first turn.
 */
BOARDGAMES_API size_t lcr_game_format_turn(const lcr_game *game, char *buffer, size_t size);

/**
 * Writes the closing line with its newline, like `snprintf`.
 *
 *     Harry won with 2 chips! The center pot has 7 chips.
 *
 * @param game The game.
 * @param[out] buffer Room for the text, or NULL to measure it.
 * @param size The size of @p buffer.
 * @return The full length without the NUL, or 0 for a NULL game or one that is not over.
 */
BOARDGAMES_API size_t lcr_game_format_result(const lcr_game *game, char *buffer, size_t size);

/**
 * Writes a snapshot of the game as text, like `snprintf`.
 * @param game The game.
 * @param[out] buffer Room for the text, or NULL to measure it.
 * @param size The size of @p buffer.
 * @return The full length without the NUL, or 0 for a NULL game.
 */
BOARDGAMES_API size_t lcr_game_save(const lcr_game *game, char *buffer, size_t size);

/**
 * Restores a saved game. Every getter answers as it did before the save.
 * @param[out] out The game, to be released with lcr_game_free().
 * @param text What lcr_game_save() wrote. It need not end in a NUL.
 * @param length The bytes in @p text, not counting any NUL.
 * @return #BOARDGAMES_OK; #BOARDGAMES_ERR_FORMAT if the save is damaged or its game impossible;
 *         #BOARDGAMES_ERR_VERSION; #BOARDGAMES_ERR_LIMIT; #BOARDGAMES_ERR_ARGUMENT; or
 *         #BOARDGAMES_ERR_MEMORY.
 */
BOARDGAMES_API boardgames_status lcr_game_load(lcr_game **out, const char *text, size_t length);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
