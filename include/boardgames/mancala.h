/**
 * @file
 * Solitaire Mancala: sow stones from buckets into a goal in the fewest moves.
 */
#ifndef BOARDGAMES_MANCALA_H
#define BOARDGAMES_MANCALA_H

#include <boardgames/rng.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup playing_mancala Mancala
 * Sow stones from buckets into a goal in the fewest moves.
 *
 * A board is a row of buckets with a goal to their right. A move lifts every stone from one bucket
 * and drops them one by one into the following buckets, the goal, the first bucket, and so on
 * round. The game is over when every bucket is empty.
 * @{
 */

#ifndef MANCALA_MAX_BUCKETS
/**
 * The most buckets on a board. May rise later. A build for a small host may define it lower, and
 * must give the library and the program the same value, as the CMake option of this name does.
 */
#define MANCALA_MAX_BUCKETS 1000
#endif
#define MANCALA_MAX_STONES 1000000 /**< The most stones on a board. May rise later. */
#define MANCALA_MAX_MOVES 10000000 /**< The most moves in a game. May rise later. */

/**
 * Stands for the goal where a bucket could be named.
 * @since 1.2
 */
#define MANCALA_GOAL (-2)

/** A board and the moves made on it. */
typedef struct mancala_game mancala_game;

/**
 * @name Playing a game
 * @{
 */

/**
 * Deals a game: each stone in turn goes into a bucket drawn at random.
 * @param[out] out The game, to be released with mancala_free().
 * @param buckets From 1 to #MANCALA_MAX_BUCKETS.
 * @param stones From 0 to #MANCALA_MAX_STONES.
 * @param rng Draws once per stone, with @p buckets as the bound. The game does not keep it.
 * @return #BOARDGAMES_OK, #BOARDGAMES_ERR_ARGUMENT, #BOARDGAMES_ERR_LIMIT, #BOARDGAMES_ERR_RNG or
 *         #BOARDGAMES_ERR_MEMORY.
 */
BOARDGAMES_API boardgames_status mancala_new(mancala_game **out, int buckets, int stones,
                                             boardgames_rng *rng);

/**
 * Starts a game on a given board.
 * @param[out] out The game, to be released with mancala_free().
 * @param stones A count for each bucket, from the left: none negative, and at most
 *        #MANCALA_MAX_STONES together.
 * @param buckets From 1 to #MANCALA_MAX_BUCKETS.
 * @return #BOARDGAMES_OK, #BOARDGAMES_ERR_ARGUMENT, #BOARDGAMES_ERR_LIMIT or
 *         #BOARDGAMES_ERR_MEMORY.
 */
BOARDGAMES_API boardgames_status mancala_new_from_board(mancala_game **out, const int *stones,
                                                        int buckets);

/**
 * Sows the stones of one bucket, in time proportional to the buckets at most.
 * @param game The game.
 * @param bucket The bucket. An empty one is legal: it moves nothing and counts as a move.
 * @return #BOARDGAMES_OK; #BOARDGAMES_ERR_ARGUMENT if there is no such bucket;
 *         #BOARDGAMES_ERR_STATE if the game is over; #BOARDGAMES_ERR_LIMIT after
 *         #MANCALA_MAX_MOVES; or #BOARDGAMES_ERR_MEMORY.
 */
BOARDGAMES_API boardgames_status mancala_move(mancala_game *game, int bucket);

/**
 * Tells whether every bucket is empty.
 * @param game The game.
 * @return True if so, and for NULL, so that a play loop ends.
 */
BOARDGAMES_API bool mancala_is_over(const mancala_game *game);

/**
 * Writes the board as two lines, each ending in a newline, like `snprintf`.
 *
 *     Stones: | 11 | 1 | >> 0 <<
 *     Buckets:  -1- -2-    GOAL
 *
 * @param game The game.
 * @param[out] buffer Room for the text, or NULL to measure it.
 * @param size The size of @p buffer.
 * @return The full length without the NUL, or 0 for a NULL game.
 */
BOARDGAMES_API size_t mancala_format(const mancala_game *game, char *buffer, size_t size);

/**
 * Releases a game.
 * @param game The game, or NULL.
 */
BOARDGAMES_API void mancala_free(mancala_game *game);

/** @} */

/**
 * @name Looking at the board
 * @{
 */

/**
 * Counts the buckets, without the goal.
 * @param game The game.
 * @return The count, or -1 for NULL.
 */
BOARDGAMES_API int mancala_bucket_count(const mancala_game *game);

/**
 * Counts the stones in a bucket.
 * @param game The game.
 * @param bucket The bucket.
 * @return The count, or -1 for NULL or a bucket that does not exist.
 */
BOARDGAMES_API int mancala_stones(const mancala_game *game, int bucket);

/**
 * Counts the stones in the goal.
 * @param game The game.
 * @return The count, or -1 for NULL.
 */
BOARDGAMES_API int mancala_goal(const mancala_game *game);

/**
 * Counts the moves made and not taken back.
 * @param game The game.
 * @return The count, or -1 for NULL.
 */
BOARDGAMES_API int mancala_move_count(const mancala_game *game);

/** @} */

/**
 * @name Looking at the last move
 * @{
 */

/**
 * Counts the stones that the last move lifted.
 * @param game The game.
 * @return The count, or -1 for NULL or at move 0.
 */
BOARDGAMES_API int mancala_last_moved(const mancala_game *game);

/**
 * Counts the stones that the last move added to the goal.
 * @param game The game.
 * @return The count, or -1 for NULL or at move 0.
 */
BOARDGAMES_API int mancala_last_scored(const mancala_game *game);

/**
 * Tells where a stone of the last move fell, so that the sowing can be shown stone by stone.
 * @param game The game.
 * @param index Below mancala_last_moved(), in the order that the stones fell.
 * @return A bucket or #MANCALA_GOAL; or -1 for NULL or a stone that does not exist.
 * @since 1.2
 */
BOARDGAMES_API int mancala_last_drop(const mancala_game *game, int index);

/** @} */

/**
 * @name Going back and forth
 * @{
 */

/**
 * Takes back the last move, even a winning one, and lowers the move count.
 * @param game The game.
 * @return #BOARDGAMES_OK, #BOARDGAMES_ERR_ARGUMENT, or #BOARDGAMES_ERR_STATE at move 0.
 */
BOARDGAMES_API boardgames_status mancala_undo(mancala_game *game);

/**
 * Plays again the move last taken back. A whole run of them can be played again in turn, until
 * mancala_move() makes a new one. A save leaves them out.
 * @param game The game.
 * @return #BOARDGAMES_OK, #BOARDGAMES_ERR_ARGUMENT, or #BOARDGAMES_ERR_STATE if there is none.
 * @since 1.2
 */
BOARDGAMES_API boardgames_status mancala_redo(mancala_game *game);

/**
 * Counts the moves that mancala_redo() can play again.
 * @param game The game.
 * @return The count, or -1 for NULL.
 * @since 1.3
 */
BOARDGAMES_API int mancala_redo_count(const mancala_game *game);

/**
 * Looks up an earlier move.
 * @param game The game.
 * @param index Below mancala_move_count().
 * @return The bucket chosen, or -1 for NULL or a move that does not exist.
 */
BOARDGAMES_API int mancala_move_at(const mancala_game *game, int index);

/** @} */

/**
 * @name Saving and copying
 * @{
 */

/**
 * Writes the first board and the moves as text, like `snprintf`.
 * @param game The game.
 * @param[out] buffer Room for the text, or NULL to measure it.
 * @param size The size of @p buffer.
 * @return The full length without the NUL, or 0 for a NULL game.
 */
BOARDGAMES_API size_t mancala_save(const mancala_game *game, char *buffer, size_t size);

/**
 * Restores a saved game. Its moves can still be taken back.
 * @param[out] out The game, to be released with mancala_free().
 * @param text What mancala_save() wrote. It need not end in a NUL.
 * @param length The bytes in @p text, not counting any NUL.
 * @return #BOARDGAMES_OK; #BOARDGAMES_ERR_FORMAT if the save is damaged or its game impossible;
 *         #BOARDGAMES_ERR_VERSION; #BOARDGAMES_ERR_LIMIT; #BOARDGAMES_ERR_ARGUMENT; or
 *         #BOARDGAMES_ERR_MEMORY.
 */
BOARDGAMES_API boardgames_status mancala_load(mancala_game **out, const char *text, size_t length);

/**
 * Copies a game with its moves, and those that mancala_redo() could play again.
 * @param[out] out The copy, to be released with mancala_free().
 * @param game The game.
 * @return #BOARDGAMES_OK, #BOARDGAMES_ERR_ARGUMENT or #BOARDGAMES_ERR_MEMORY.
 */
BOARDGAMES_API boardgames_status mancala_clone(mancala_game **out, const mancala_game *game);

/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
