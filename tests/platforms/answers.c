#include "answers.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void check(bool holds, const char *condition, int line)
{
    if (!holds) {
        printf("line %d failed: %s\n", line, condition);
        exit(EXIT_FAILURE);
    }
}

lcr_game *table_of(int players, int chips)
{
    lcr_game *game = NULL;
    CHECK_OK(lcr_game_new(&game));
    for (int seat = 0; seat < players; seat++) {
        CHECK_OK(lcr_game_add_player(game, "Ann"));
        CHECK_OK(lcr_game_set_chips(game, seat, chips));
    }
    return game;
}

static lcr_game *table_with(const int *chips, int players)
{
    lcr_game *game = table_of(players, 0);
    for (int seat = 0; seat < players; seat++)
        CHECK_OK(lcr_game_set_chips(game, seat, chips[seat]));
    return game;
}

static void check_a_generators_save(void)
{
    boardgames_rng *rng = NULL;
    char text[256];
    CHECK_OK(boardgames_rng_new(&rng, 1));
    CHECK(boardgames_rng_save(rng, text, sizeof text) == strlen(text));
    CHECK(strcmp(text, "boardgames rng 1\nstate 10451216379200822465\nstate 13757245211066428519\n"
                       "state 17911839290282890590\nstate 8196980753821780235\nend\n") == 0);
    boardgames_rng_free(rng);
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

static bool has_board(const mancala_game *game, const int board[5])
{
    for (int i = 0; i < 5; i++)
        if (mancala_stones(game, i) != board[i])
            return false;
    return true;
}

/* The first row of puzzles.tsv. */
static void check_a_deal_and_its_save(const boardgames_options *options)
{
    boardgames_rng *rng = NULL;
    mancala_solver *solver = NULL;
    mancala_game *game = NULL;
    CHECK_OK(boardgames_rng_new(&rng, 1));
    CHECK_OK(mancala_solver_new(&solver));
    CHECK_OK(mancala_solver_deal(&game, solver, 5, 9, MANCALA_HARD, rng, options));
    CHECK(has_board(game, (const int[]){1, 2, 4, 0, 2}));
    CHECK_OK(mancala_move(game, 2));

    char text[256];
    mancala_game *loaded = NULL;
    CHECK(mancala_save(game, text, sizeof text) < sizeof text);
    CHECK_OK(mancala_load(&loaded, text, strlen(text)));
    CHECK(has_board(loaded, (const int[]){2, 2, 0, 1, 3}) && mancala_goal(loaded) == 1);
    mancala_free(loaded);
    mancala_free(game);
    mancala_solver_free(solver);
    boardgames_rng_free(rng);
}

/* A row of costs.tsv. */
static void check_a_grade_and_a_cost(const boardgames_options *options)
{
    mancala_game *game = NULL;
    mancala_solver *solver = NULL;
    double bits = 0;
    int least = 0;
    int most = 0;
    CHECK_OK(mancala_new_from_board(&game, (const int[]){6, 2, 2, 2, 3}, 5));
    CHECK_OK(mancala_solver_new(&solver));
    CHECK_OK(mancala_solver_difficulty(&bits, solver, game, options));
    CHECK_OK(mancala_solver_move_cost(&least, &most, solver, game, 2, options));
    CHECK(fabs(bits - 18.167469) < 1e-6 && least == 1 && most == 1);
    mancala_solver_free(solver);
    mancala_free(game);
}

void check_proof(const int *board, int buckets, int fewest, const boardgames_options *options)
{
    mancala_game *game = NULL;
    mancala_solver *solver = NULL;
    mancala_solution *solution = NULL;
    CHECK_OK(mancala_new_from_board(&game, board, buckets));
    CHECK_OK(mancala_solver_new(&solver));
    CHECK_OK(mancala_solver_solve(&solution, solver, game, options));
    CHECK(mancala_solution_length(solution) == fewest && mancala_solution_is_optimal(solution));
    for (int i = 0; i < mancala_solution_length(solution); i++)
        CHECK_OK(mancala_move(game, mancala_solution_move(solution, i)));
    CHECK(mancala_is_over(game));
    mancala_solution_free(solution);
    mancala_solver_free(solver);
    mancala_free(game);
}

static bool count_visit(void *visits, const lcr_game *game)
{
    *(int *)visits += game != NULL;
    return true;
}

/* The chances are near those of victims.tsv. */
static void check_a_match_and_its_victims(const boardgames_options *options)
{
    boardgames_rng *rng = NULL;
    lcr_game *game = table_with((const int[]){1, 1, 4, 2}, 4);
    lcr_match *matches[3] = {NULL};
    CHECK_OK(boardgames_rng_new(&rng, 1));
    CHECK_OK(lcr_game_set_rules(game, LCR_RULE_WILD));
    CHECK_OK(lcr_match_new(&matches[0], game, rng));
    CHECK_OK(lcr_match_roll(matches[0], "W"));

    char text[512];
    double chances[4];
    int visits = 0;
    CHECK(lcr_match_save(matches[0], text, sizeof text) < sizeof text && strstr(text, "turns 0"));
    CHECK_OK(lcr_match_clone(&matches[1], matches[0]));
    CHECK(lcr_match_save_history(matches[1], text, sizeof text) < sizeof text);
    CHECK(strstr(text, "\nstate 10451216379200822465\n") &&
          strstr(text, "\nrolls 1\ngiven W\nturns 1\n"));
    CHECK_OK(lcr_match_load(&matches[2], text, strlen(text)));
    CHECK_OK(lcr_odds_rate_victims(chances, 4, matches[2], 4000, 1, options));
    CHECK(isnan(chances[0]) && fabs(chances[2] - 0.2468) < 0.02);
    CHECK_OK(lcr_match_rob(matches[2], 2));
    CHECK_OK(lcr_match_replay(matches[2], count_visit, &visits));
    CHECK(visits == 2);
    for (int i = 0; i < 3; i++)
        lcr_match_free(matches[i]);
    lcr_game_free(game);
    boardgames_rng_free(rng);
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

/* One of these games lasts for a million rolls, and the board is far too large to prove. */
static void check_the_time_limit(boardgames_options *options)
{
    CHECK(boardgames_options_set_time_limit(options, NAN) == BOARDGAMES_ERR_ARGUMENT);
    CHECK_OK(boardgames_options_set_time_limit(options, 1e-6));

    lcr_game *table = table_of(500, LCR_MAX_CHIPS);
    lcr_odds *odds = NULL;
    CHECK(lcr_odds_simulate(&odds, table, 1, 1, options) == BOARDGAMES_ERR_LIMIT);
    lcr_game_free(table);

    mancala_game *game = NULL;
    mancala_solver *solver = NULL;
    mancala_solution *line = NULL;
    CHECK_OK(mancala_new_from_board(&game, (const int[12]){90, 90, 90, 90, 90, 90}, 12));
    CHECK_OK(mancala_solver_new(&solver));
    CHECK_OK(mancala_solver_solve(&line, solver, game, options));
    CHECK(mancala_solver_can_go_on(solver));
    int least = 0;
    int most = 0;
    CHECK_OK(mancala_solver_move_cost(&least, &most, solver, game, 0, options));
    CHECK(least < most && mancala_solver_can_go_on(solver));
    mancala_solution_free(line);
    mancala_solver_free(solver);
    mancala_free(game);
}

void check_answers(size_t memory, int threads)
{
    boardgames_options *options = NULL;
    CHECK_OK(boardgames_options_new(&options));
    CHECK_OK(boardgames_options_set_threads(options, threads));
    CHECK_OK(boardgames_options_set_memory_limit(options, memory));

    check_a_generators_save();
    check_a_seeded_game_and_its_save();
    check_a_match_and_its_victims(options);
    check_a_deal_and_its_save(options);
    check_a_grade_and_a_cost(options);
    check_proof((const int[]){6, 4, 4, 6, 2, 2}, 6, 23, options);
    check_exact_odds(options);
    check_simulation((const int[]){3, 0, 1, 5}, 0, (const uint64_t[]){20658, 17280, 21050, 41012},
                     options);
    check_simulation((const int[]){3, 3, 3, 3}, LCR_RULE_WILD | LCR_RULE_DOT_OUT,
                     (const uint64_t[]){2430, 2473, 2523, 2574}, options);
    check_simulation((const int[]){90, 3, 0, 200}, LCR_RULE_WILD | LCR_RULE_DOT_OUT,
                     (const uint64_t[]){71, 68, 72, 89}, options); /* in lanes of 16 bits */
    check_the_time_limit(options);
    boardgames_options_free(options);
}
