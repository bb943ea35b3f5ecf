/**
 * @file
 * Each seat's chance of winning a game of LCR, and how long the game will last.
 */
#ifndef BOARDGAMES_LCR_ODDS_H
#define BOARDGAMES_LCR_ODDS_H

#include <boardgames/lcr_match.h>
#include <boardgames/options.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup lcr_odds LCR odds
 * Each seat's chance of winning, and how long the game will last.
 *
 * The odds start from the game's current position, and follow its rules. They assume that every
 * Wild makes the usual choice. A finished game gives its winner 1, and 0 rolls. Length counts the
 * rolls still to come: turns on which dice are thrown.
 *
 * Under Wild with dot-out, a rare game of dozens of players lasts far too long to play out. Such a
 * game is *unmeasured*: it counts as longer than any other, and every figure that would need its
 * true length is NaN. @ref manual_odds tells when that happens.
 * @{
 */

/** The most positions in an exact job: C(chips in play + players, players). May rise later. */
#define LCR_ODDS_MAX_POSITIONS 200000000
/** The most games in a simulation. May rise later. */
#define LCR_ODDS_MAX_GAMES 1000000000000ULL

/** The odds of one position. */
typedef struct lcr_odds lcr_odds;

/**
 * @name Finding each seat's chance
 * @{
 */

/**
 * Gives the best odds that about a second of work can: exact ones if possible, else simulated.
 * Exact odds have no percentiles or histogram; for those, call lcr_odds_simulate().
 *
 * The method and the number of games are chosen by an estimate from the position and the limits,
 * not by measuring speed. The call plans for one second, or for a quarter of the time limit if that
 * is shorter. A simulation has at least one game, which on a huge position takes far longer. A
 * build without vector instructions is slower, and so plans fewer games.
 *
 * If the time runs out with no answer, as on a slow host or when the thread is paused, the call
 * plays a small sample to its end: 2 ms of work, or an eighth of the plan if that is more. It first
 * times a few other games, and cuts that sample to what fits in 2 ms, or a third of the limit if
 * that is longer. So even on a microcontroller it answers within twice the limit, if that is long
 * enough for several games and several ticks of the clock. It fails for time only if, by the
 * estimate, not even two games fit.
 *
 * To keep to its time, this call shortens the rare, very long games of Wild with dot-out. They
 * count towards the chances, but are unmeasured.
 *
 * @param[out] out The odds, to be released with lcr_odds_free().
 * @param game The game.
 * @param seed For a simulation.
 * @param options The options, or NULL for the defaults.
 * @return The status of lcr_odds_exact() or lcr_odds_simulate().
 */
BOARDGAMES_API boardgames_status lcr_odds_compute(lcr_odds **out, const lcr_game *game,
                                                  uint64_t seed, const boardgames_options *options);

/**
 * Gives a seat's chance of winning. Do not confuse it with lcr_odds_wins(), which is a count.
 * @param odds The odds.
 * @param seat The seat in the game, whoever rolls next.
 * @return From 0 to 1, or NaN for NULL or a bad seat.
 */
BOARDGAMES_API double lcr_odds_win(const lcr_odds *odds, int seat);

/**
 * Gives the standard error of lcr_odds_win(), as half of Wilson's interval at one deviation. On a
 * large sample that is sqrt(p (1 - p) / games). For a simulation it is never 0.
 * @param odds The odds.
 * @param seat The seat.
 * @return The error; 0 for exact odds; or NaN for NULL or a bad seat.
 */
BOARDGAMES_API double lcr_odds_win_error(const lcr_odds *odds, int seat);

/**
 * Releases odds.
 * @param odds The odds, or NULL.
 */
BOARDGAMES_API void lcr_odds_free(lcr_odds *odds);

/** @} */

/**
 * @name Choosing the method yourself
 * @{
 */

/**
 * Solves the position exactly: each chance is within 1e-9 of the truth.
 * @param[out] out The odds, to be released with lcr_odds_free().
 * @param game The game.
 * @param options The options, or NULL for the defaults.
 * @return #BOARDGAMES_OK; #BOARDGAMES_ERR_ARGUMENT; #BOARDGAMES_ERR_STATE if the game is not over
 *         and either no turn can be played or it is under Wild or dot-out; #BOARDGAMES_ERR_LIMIT at
 *         the time limit, or before any work if the job is past the memory limit or
 *         #LCR_ODDS_MAX_POSITIONS; #BOARDGAMES_ERR_CANCELLED; or #BOARDGAMES_ERR_MEMORY.
 */
BOARDGAMES_API boardgames_status lcr_odds_exact(lcr_odds **out, const lcr_game *game,
                                                const boardgames_options *options);

/**
 * Tells how much memory lcr_odds_exact() would need, without doing the work.
 * @param game The game.
 * @return The least memory limit that will do, in bytes. `UINT64_MAX` if the game cannot be solved
 *         exactly: under Wild or dot-out, or past #LCR_ODDS_MAX_POSITIONS. 0 for NULL, a finished
 *         game or one that cannot start.
 * @since 1.1
 */
BOARDGAMES_API uint64_t lcr_odds_exact_memory(const lcr_game *game);

/**
 * Plays the position out many times.
 *
 * The counts depend on the position, @p games and @p seed alone, not on the threads or the
 * processor; a later release may change them. Games are played in batches, and the time limit drops
 * those that are unfinished. The call still succeeds if what is left is a *fair sample*: at least
 * one finished batch, and at least four for each one dropped. lcr_odds_games() then tells how many
 * games were counted. It shortens no game, but a very long one that the time limit cuts off is
 * unmeasured.
 *
 * @param[out] out The odds, to be released with lcr_odds_free().
 * @param game The game.
 * @param games From 1 to #LCR_ODDS_MAX_GAMES.
 * @param seed Any value.
 * @param options The options, or NULL for the defaults.
 * @return #BOARDGAMES_OK; #BOARDGAMES_ERR_ARGUMENT; #BOARDGAMES_ERR_STATE if the game is not over
 *         and no turn can be played; #BOARDGAMES_ERR_LIMIT for too many games, or too
 *         little memory or time for a fair sample; #BOARDGAMES_ERR_CANCELLED; or
 *         #BOARDGAMES_ERR_MEMORY.
 */
BOARDGAMES_API boardgames_status lcr_odds_simulate(lcr_odds **out, const lcr_game *game,
                                                   uint64_t games, uint64_t seed,
                                                   const boardgames_options *options);

/**
 * Counts the games simulated, and so tells a simulation from exact odds. Each of them has a winner.
 * @param odds The odds.
 * @return The count, or 0 for exact odds or NULL.
 */
BOARDGAMES_API uint64_t lcr_odds_games(const lcr_odds *odds);

/**
 * Counts the simulated games that a seat won. For its chance, use lcr_odds_win().
 * @param odds The odds.
 * @param seat The seat.
 * @return The count, or 0 for exact odds, NULL or a bad seat.
 */
BOARDGAMES_API uint64_t lcr_odds_wins(const lcr_odds *odds, int seat);

/** @} */

/**
 * @name Choosing whom to rob
 * @{
 */

/**
 * Gives the roller's chance of winning if the waiting Wild robs each seat.
 *
 * Every later Wild makes the usual choice, even the second of this roll. Each choice is simulated
 * with the same dice, so two that leave the same position are rated the same.
 *
 * Do not trust a difference below 1 / sqrt(@p games), which is about three times its noise: 0.01
 * for 10,000 games, and 0.001 for a million. Calls with different seeds are independent, so their
 * spread shows the noise when the call plans the games itself.
 *
 * The limits cover the whole call. At the time limit it succeeds with the games finished so far,
 * provided that each choice has a fair sample.
 *
 * @param[out] chances For each seat, from 0 to 1; or NaN if the Wild cannot rob it. A failure
 *             leaves them as they were.
 * @param count The seats that @p chances has room for: at least the players.
 * @param match The match, which is not changed.
 * @param games The games to simulate for each possible victim, up to #LCR_ODDS_MAX_GAMES. With 0,
 *        the call plans its time, shortens very long games and falls back on a small sample, as
 *        lcr_odds_compute() does. Either way it plays at least two games for each choice.
 * @param seed Any value.
 * @param options The options, or NULL for the defaults.
 * @return #BOARDGAMES_OK; #BOARDGAMES_ERR_ARGUMENT, also if @p count is too small;
 *         #BOARDGAMES_ERR_STATE if no Wild waits; #BOARDGAMES_ERR_LIMIT for too many games, or too
 *         little memory or time for a fair sample; #BOARDGAMES_ERR_CANCELLED; or
 *         #BOARDGAMES_ERR_MEMORY.
 * @since 1.2
 */
BOARDGAMES_API boardgames_status lcr_odds_rate_victims(double *chances, int count,
                                                       const lcr_match *match, uint64_t games,
                                                       uint64_t seed,
                                                       const boardgames_options *options);

/** @} */

/**
 * @name Reading the game's length
 * @{
 */

/**
 * Gives the mean number of rolls until the game ends.
 * @param odds The odds.
 * @return The mean, or NaN for NULL or if any game is unmeasured.
 */
BOARDGAMES_API double lcr_odds_mean_rolls(const lcr_odds *odds);

/**
 * Gives the standard deviation of the number of rolls.
 * @param odds The odds.
 * @return The standard deviation, or NaN for NULL, if any game is unmeasured, or if just one game
 *         was played out.
 */
BOARDGAMES_API double lcr_odds_sd_rolls(const lcr_odds *odds);

/**
 * Gives the fewest rolls within which a fraction of the simulated games ended.
 * @param odds The odds.
 * @param fraction From 0, for the shortest game, to 1, for the longest. The median is at 0.5.
 * @return A whole number, or NaN for exact odds, NULL, a bad fraction, or one that falls among
 *         the unmeasured games.
 * @since 1.1
 */
BOARDGAMES_API double lcr_odds_rolls_percentile(const lcr_odds *odds, double fraction);

/**
 * Counts the simulated games that ended within so many rolls. Differences make a histogram.
 * Unmeasured games are never counted.
 * @param odds The odds.
 * @param rolls The length of the longest games to count.
 * @return The count, or 0 for exact odds or NULL.
 * @since 1.1
 */
BOARDGAMES_API uint64_t lcr_odds_games_within(const lcr_odds *odds, uint64_t rolls);

/**
 * Lists the distinct lengths of the simulated games, from the shortest. Unmeasured games are left
 * out, so the counts may add up to less than lcr_odds_games().
 * @param odds The odds.
 * @param index From 0, for the shortest length.
 * @param[out] rolls The length. Untouched if 0 is returned.
 * @return The games of that length; or 0 past the last length, for exact odds or a NULL pointer.
 * @since 1.2
 */
BOARDGAMES_API uint64_t lcr_odds_length_at(const lcr_odds *odds, size_t index, uint64_t *rolls);

/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
