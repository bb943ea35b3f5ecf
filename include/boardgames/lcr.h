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
 * @defgroup playing_lcr LCR
 * Left, Center, Right: a dice game for any number of named players.
 *
 * Players take turns in the order they were added, rolling one die per chip held, three at most.
 * `L` passes a chip to the previous seat, `R` to the next and `C` to the pot; a dot, written `d`,
 * keeps it. A player with no chips still takes a turn. When a turn leaves just one player with
 * chips, that player has won. Each #lcr_rule changes a part of this.
 *
 * lcr_game_take_turn() plays a whole turn. For people at a table, make the game an #lcr_match.
 * @{
 */

#define LCR_NO_WINNER (-1)   /**< The winner until a turn has produced one. */
#define LCR_POT (-2)         /**< In a transfer, the center pot. */
#define LCR_BANK (-3)        /**< In a transfer, the source of the new chips under dot-out. */
#define LCR_STARTING_CHIPS 3 /**< The chips of a new player. */
#define LCR_MAX_DICE 3       /**< The most dice in a roll. */
#define LCR_UNDO_ROLLS 100   /**< At least so many rolls can be undone. May rise later. */

/** The most players in a game. May rise later. */
#define LCR_MAX_PLAYERS 1000000
/** The most chips set for one seat. May rise later. */
#define LCR_MAX_CHIPS 1000
/** The most bytes in a name, without a NUL. May rise later. */
#define LCR_MAX_NAME_BYTES 255
/** The most players under #LCR_RULE_WILD. May rise later. */
#define LCR_WILD_MAX_PLAYERS 100
/** The most chips that all players together start with under #LCR_RULE_WILD. May rise later. */
#define LCR_WILD_MAX_CHIPS 300

/**
 * Rules to opt into, in any mix. Later releases may add more.
 *
 * **Wild.** After `L`, `C` and `R` are passed, one or two `W`s each take a chip from an opponent,
 * if any has one. Three `W`s rob nobody and take the whole pot, which does not end the game. The
 * usual victim is the opponent with the most chips at that moment, and of several the first to play
 * after the roller; lcr_game_apply_wild_roll() chooses another.
 *
 * **Dot-out.** To win, a player must start a turn as the only one with chips and roll no `L`, `C`
 * or `R`. If a turn leaves nobody with chips, everyone takes #LCR_STARTING_CHIPS and the pot stays.
 *
 * @since 1.1
 */
typedef enum lcr_rule {
    LCR_RULE_CLOCKWISE = 1, /**< `L` passes to the next seat, and `R` to the previous. */
    LCR_RULE_WILD = 2,      /**< One dot of each die is a `W`, which robs. */
    LCR_RULE_DOT_OUT = 4    /**< The last player with chips must still roll and keep them. */
} lcr_rule;

/** The rules, the players, their chips, the pot and the latest turns. */
typedef struct lcr_game lcr_game;

/**
 * @name Playing a game
 * With a generator from boardgames_rng_new(), these are all that a simple program needs.
 * @{
 */

/**
 * Creates a standard game with no players.
 * @param[out] out The game, to be released with lcr_game_free().
 * @return #BOARDGAMES_OK, #BOARDGAMES_ERR_ARGUMENT or #BOARDGAMES_ERR_MEMORY.
 */
BOARDGAMES_API boardgames_status lcr_game_new(lcr_game **out);

/**
 * Gives the next seat to a player with #LCR_STARTING_CHIPS chips.
 * @param game The game.
 * @param name Non-empty UTF-8 without control characters. It is copied. Names may repeat.
 * @return #BOARDGAMES_OK; #BOARDGAMES_ERR_ARGUMENT for a bad name; #BOARDGAMES_ERR_STATE after the
 *         first turn; #BOARDGAMES_ERR_LIMIT past #LCR_MAX_NAME_BYTES, #LCR_MAX_PLAYERS or the
 *         limits of Wild; or #BOARDGAMES_ERR_MEMORY.
 */
BOARDGAMES_API boardgames_status lcr_game_add_player(lcr_game *game, const char *name);

/**
 * Plays the next turn: draws every die, then applies them. A standard turn takes constant time.
 * @param game The game.
 * @param rng Draws once per die, with bound 6: 0 is `L`, 1 is `C`, 2 is `R`, the rest are dots.
 *        Under #LCR_RULE_WILD, 3 is `W`.
 * @return #BOARDGAMES_OK; #BOARDGAMES_ERR_ARGUMENT; #BOARDGAMES_ERR_STATE if no turn can be played;
 *         #BOARDGAMES_ERR_RNG; or #BOARDGAMES_ERR_LIMIT if a count would overflow.
 */
BOARDGAMES_API boardgames_status lcr_game_take_turn(lcr_game *game, boardgames_rng *rng);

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
 * Writes the log line of the last turn, like `snprintf`. If that turn completed a round, a line
 * with the pot and a blank line follow. The line holds one name, or up to three under Wild.
 *
 *     Sue: chips 2, rolls W L, takes 1 from Bill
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
 * Releases a game and the names of its players.
 * @param game The game, or NULL.
 */
BOARDGAMES_API void lcr_game_free(lcr_game *game);

/** @} */

/**
 * @name Looking at the table
 * @{
 */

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

/** @} */

/**
 * @name Looking at the last turn
 * @{
 */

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
 * @return Up to three of `L`, `C`, `R`, `W` and `d`, valid until the next turn or undo, or until
 *         the game is freed; or NULL for NULL or before the first turn.
 */
BOARDGAMES_API const char *lcr_game_last_dice(const lcr_game *game);

/**
 * Tells where chips went on the last turn, one transfer at a time and in the order they happened:
 * one for each `L`, `C` and `R`; one for each Wild that takes a chip; one for a pot that three
 * Wilds take, unless it is empty; and one for each seat given new chips. No chips move in any other
 * way. In a match, leave out the last lcr_match_wilds_waiting() of them.
 *
 *     int from, to, chips;
 *     for (int i = 0; (chips = lcr_game_last_transfer(game, i, &from, &to)) > 0; i++)
 *         show(chips, from, to);
 *
 * @param game The game.
 * @param index Which transfer, from 0.
 * @param[out] from A seat, #LCR_POT or #LCR_BANK. Untouched if there is no such transfer.
 * @param[out] to A seat or #LCR_POT. Untouched likewise.
 * @return The chips moved, at least 1; or -1 for a NULL pointer or if there is no such transfer.
 * @since 1.1
 */
BOARDGAMES_API int lcr_game_last_transfer(const lcr_game *game, int index, int *from, int *to);

/** @} */

/**
 * @name Saving and copying
 * @{
 */

/**
 * Writes the game's current position as text, like `snprintf`. To keep its earlier rolls and its
 * generator too, use lcr_match_save_history().
 * @param game The game.
 * @param[out] buffer Room for the text, or NULL to measure it.
 * @param size The size of @p buffer.
 * @return The full length without the NUL, or 0 for a NULL game.
 */
BOARDGAMES_API size_t lcr_game_save(const lcr_game *game, char *buffer, size_t size);

/**
 * Restores a saved game. Every getter answers as it did before the save. For a file of `lcr play`,
 * use lcr_match_load().
 * @param[out] out The game, to be released with lcr_game_free().
 * @param text What lcr_game_save() wrote. It need not end in a NUL.
 * @param length The bytes in @p text, not counting any NUL.
 * @return #BOARDGAMES_OK; #BOARDGAMES_ERR_FORMAT if the save is damaged or its game impossible;
 *         #BOARDGAMES_ERR_VERSION; #BOARDGAMES_ERR_LIMIT; #BOARDGAMES_ERR_ARGUMENT; or
 *         #BOARDGAMES_ERR_MEMORY.
 */
BOARDGAMES_API boardgames_status lcr_game_load(lcr_game **out, const char *text, size_t length);

/**
 * Copies a game, with its players and all that it can undo.
 * @param[out] out The copy, to be released with lcr_game_free().
 * @param game The game.
 * @return #BOARDGAMES_OK, #BOARDGAMES_ERR_ARGUMENT or #BOARDGAMES_ERR_MEMORY.
 */
BOARDGAMES_API boardgames_status lcr_game_clone(lcr_game **out, const lcr_game *game);

/** @} */

/**
 * @name Setting up rules or a position
 * @{
 */

/**
 * Replaces the rules, before or after the players are added.
 * @param game The game.
 * @param rules Any #lcr_rule values joined with `|`, or 0 for the standard game.
 * @return #BOARDGAMES_OK; #BOARDGAMES_ERR_ARGUMENT for an unknown rule; #BOARDGAMES_ERR_STATE after
 *         the first turn; or #BOARDGAMES_ERR_LIMIT past #LCR_WILD_MAX_PLAYERS or
 *         #LCR_WILD_MAX_CHIPS.
 * @since 1.1
 */
BOARDGAMES_API boardgames_status lcr_game_set_rules(lcr_game *game, unsigned rules);

/**
 * Looks up the rules.
 * @param game The game.
 * @return Its #lcr_rule values joined with `|`, or 0 for the standard game or NULL.
 * @since 1.1
 */
BOARDGAMES_API unsigned lcr_game_rules(const lcr_game *game);

/**
 * Names a rule as saves do.
 * @param rule One #lcr_rule value.
 * @return A static string such as "dot-out", or NULL for any other value.
 * @since 1.2
 */
BOARDGAMES_API const char *lcr_rule_name(unsigned rule);

/**
 * Sets the chips that a player starts with.
 * @param game The game.
 * @param seat The player's seat.
 * @param chips From 0 to #LCR_MAX_CHIPS. Play can lift a seat higher.
 * @return #BOARDGAMES_OK; #BOARDGAMES_ERR_ARGUMENT; #BOARDGAMES_ERR_STATE after the first turn; or
 *         #BOARDGAMES_ERR_LIMIT past #LCR_MAX_CHIPS or the limits of Wild.
 */
BOARDGAMES_API boardgames_status lcr_game_set_chips(lcr_game *game, int seat, int chips);

/** @} */

/**
 * @name Driving a turn by hand
 * An #lcr_match does most of this for you.
 * @{
 */

/**
 * Counts the dice of the next turn. A turn can be played if the game is not over, has at least two
 * players, and at least two hold chips; under #LCR_RULE_DOT_OUT one is enough.
 * @param game The game.
 * @return From 0 to #LCR_MAX_DICE, or -1 for NULL or if no turn can be played. A turn of 0 dice
 *         still has to be played.
 * @since 1.1
 */
BOARDGAMES_API int lcr_game_dice_due(const lcr_game *game);

/**
 * Draws the dice that lcr_game_take_turn() would, but does not apply them. To let a player choose
 * whom those dice rob, lcr_match_roll() is simpler.
 * @param game The game.
 * @param rng The generator.
 * @param[out] dice A string for lcr_game_apply_roll(), such as "LdC". Untouched on failure.
 * @param size The size of @p dice, at least #LCR_MAX_DICE + 1.
 * @return As lcr_game_take_turn(). It is also #BOARDGAMES_ERR_ARGUMENT if @p size is too small.
 * @since 1.1
 */
BOARDGAMES_API boardgames_status lcr_game_roll_dice(const lcr_game *game, boardgames_rng *rng,
                                                    char *dice, size_t size);

/**
 * Plays the next turn with given dice. In a match, lcr_match_roll() does this.
 * @param game The game.
 * @param dice One letter for each die due, in either case and with no spaces, such as "LdC"; `.` is
 *        a dot too, and `W` needs #LCR_RULE_WILD. A player with no chips rolls "".
 * @return #BOARDGAMES_OK; #BOARDGAMES_ERR_ARGUMENT for the wrong dice; #BOARDGAMES_ERR_STATE if no
 *         turn can be played; or #BOARDGAMES_ERR_LIMIT if a count would overflow.
 */
BOARDGAMES_API boardgames_status lcr_game_apply_roll(lcr_game *game, const char *dice);

/**
 * Plays the next turn with given dice, and a choice of whom the Wilds rob.
 * lcr_match_rob() is simpler, since a match tells which seats can be robbed.
 * @param game The game.
 * @param dice As for lcr_game_apply_roll().
 * @param seats The victims of the first @p count Wilds. Any other Wild makes the usual choice.
 * @param count The entries in @p seats, at most the number of Wilds that rob a player. If it is 0,
 *        @p seats may be NULL.
 * @return As lcr_game_apply_roll(). It is also #BOARDGAMES_ERR_ARGUMENT to give too many seats, or
 *         one that is the roller's or has no chip at that moment.
 * @since 1.1
 */
BOARDGAMES_API boardgames_status lcr_game_apply_wild_roll(lcr_game *game, const char *dice,
                                                          const int *seats, int count);

/**
 * Takes back the last turn, with or without dice, so that every getter answers as it did before.
 * In a game that people play, use lcr_match_undo(), which winds the generator back too.
 * @param game The game. It remembers its latest #LCR_UNDO_ROLLS rolls and any turns without dice
 *        between them. A loaded game may start with none.
 * @return #BOARDGAMES_OK, #BOARDGAMES_ERR_ARGUMENT, or #BOARDGAMES_ERR_STATE if no turn is left.
 * @since 1.1
 */
BOARDGAMES_API boardgames_status lcr_game_undo(lcr_game *game);

/**
 * Turns a die's letter into the number that a generator callback must return to roll that face.
 * @param letter A letter as lcr_game_apply_roll() takes it.
 * @param rules Any #lcr_rule values joined with `|`.
 * @return 0 for `L`, 1 for `C`, 2 for `R` and 3 for `W`. A dot is 3, or 4 under Wild. -1 if the
 *         dice of those rules have no such face.
 * @since 1.2
 */
BOARDGAMES_API int lcr_face_of(char letter, unsigned rules);

/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
