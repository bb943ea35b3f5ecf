/* What the library must answer on every platform. It needs neither cmocka nor the two programs. */
#include <boardgames/boardgames.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) check(condition, #condition, __LINE__)
#define CHECK_OK(call) check((call) == BOARDGAMES_OK, #call, __LINE__)

static void check(bool holds, const char *condition, int line)
{
    if (!holds) {
        printf("line %d failed: %s\n", line, condition);
        exit(EXIT_FAILURE);
    }
}

static lcr_game *table_with(const int *chips, int players)
{
    lcr_game *game = NULL;
    CHECK_OK(lcr_game_new(&game));
    for (int seat = 0; seat < players; seat++) {
        CHECK_OK(lcr_game_add_player(game, "Ann"));
        CHECK_OK(lcr_game_set_chips(game, seat, chips[seat]));
    }
    return game;
}

static void check_system_seeds(void)
{
    uint64_t one = 0;
    uint64_t other = 0;
    CHECK_OK(boardgames_system_seed(&one));
    CHECK_OK(boardgames_system_seed(&other));
    CHECK(one != other);
}

static void check_a_seeded_game_and_its_save(void)
{
    boardgames_rng *rng = NULL;
    lcr_game *game = table_with((const int[]){3, 3, 3, 3, 3, 3}, 6);
    CHECK_OK(boardgames_rng_new(&rng, 1));
    while (!lcr_game_is_over(game))
        CHECK_OK(lcr_game_take_turn(game, rng));

    char text[256];
    lcr_game *loaded = NULL;
    CHECK(lcr_game_save(game, text, sizeof text) < sizeof text);
    CHECK_OK(lcr_game_load(&loaded, text, strlen(text)));
    CHECK(lcr_game_winner(loaded) == 4 && lcr_game_pot(loaded) == 16);
    lcr_game_free(loaded);
    lcr_game_free(game);
    boardgames_rng_free(rng);
}

/* The board is large enough for a second thread to start. */
static void check_the_solver(const boardgames_options *options)
{
    mancala_game *game = NULL;
    mancala_solver *solver = NULL;
    mancala_solution *solution = NULL;
    CHECK_OK(mancala_new_from_board(&game, (const int[]){6, 4, 6, 7, 6, 9, 7, 3}, 8));
    CHECK_OK(mancala_solver_new(&solver));
    CHECK_OK(mancala_solver_solve(&solution, solver, game, options));
    CHECK(mancala_solution_length(solution) == 43 && mancala_solution_is_optimal(solution));
    for (int i = 0; i < mancala_solution_length(solution); i++)
        CHECK_OK(mancala_move(game, mancala_solution_move(solution, i)));
    CHECK(mancala_is_over(game));
    mancala_solution_free(solution);
    mancala_solver_free(solver);
    mancala_free(game);
}

static void check_exact_odds(const boardgames_options *options)
{
    lcr_game *game = table_with((const int[]){3, 0, 1, 5}, 4);
    lcr_odds *odds = NULL;
    CHECK_OK(lcr_odds_exact(&odds, game, options));
    CHECK(fabs(lcr_odds_win(odds, 0) - 0.206921301) < 1e-9);
    CHECK(fabs(lcr_odds_mean_rolls(odds) - 21.661108) < 1e-6);
    CHECK(isnan(lcr_odds_win(odds, 4)));
    lcr_odds_free(odds);
    lcr_game_free(game);
}

/* Four seats, whose wins add up to the games played. */
static void check_simulation(const int *chips, unsigned rules, const uint64_t *wins,
                             const boardgames_options *options)
{
    lcr_game *game = table_with(chips, 4);
    lcr_odds *odds = NULL;
    CHECK_OK(lcr_game_set_rules(game, rules));
    CHECK_OK(lcr_odds_simulate(&odds, game, wins[0] + wins[1] + wins[2] + wins[3], 1, options));
    for (int seat = 0; seat < 4; seat++)
        CHECK(lcr_odds_wins(odds, seat) == wins[seat]);
    lcr_odds_free(odds);
    lcr_game_free(game);
}

/* Without a clock that runs, this would not end. */
static void check_the_time_limit(boardgames_options *options)
{
    lcr_game *game = table_with((const int[]){3, 3}, 2);
    lcr_odds *odds = NULL;
    CHECK(boardgames_options_set_time_limit(options, NAN) == BOARDGAMES_ERR_ARGUMENT);
    CHECK_OK(boardgames_options_set_time_limit(options, 0.01));
    const boardgames_status status = lcr_odds_simulate(&odds, game, LCR_ODDS_MAX_GAMES, 1, options);
    CHECK(status == BOARDGAMES_OK || status == BOARDGAMES_ERR_LIMIT);
    CHECK(lcr_odds_games(odds) < LCR_ODDS_MAX_GAMES);
    lcr_odds_free(odds);
    lcr_game_free(game);
}

int main(void)
{
    boardgames_options *options = NULL;
    CHECK_OK(boardgames_options_new(&options));
    CHECK_OK(boardgames_options_set_threads(options, 2));

    check_system_seeds();
    check_a_seeded_game_and_its_save();
    check_the_solver(options);
    check_exact_odds(options);
    check_simulation((const int[]){3, 0, 1, 5}, 0, (const uint64_t[]){20658, 17280, 21050, 41012},
                     options);
    check_simulation((const int[]){3, 3, 3, 3}, LCR_RULE_WILD | LCR_RULE_DOT_OUT,
                     (const uint64_t[]){2430, 2473, 2523, 2574}, options);
    check_simulation((const int[]){90, 3, 0, 200}, LCR_RULE_WILD | LCR_RULE_DOT_OUT,
                     (const uint64_t[]){71, 68, 72, 89}, options); /* in lanes of 16 bits */
    check_the_time_limit(options);
    boardgames_options_free(options);
    return EXIT_SUCCESS;
}
