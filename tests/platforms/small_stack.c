/* Every kind of call, at its largest size, on a thread that has a stack of 64 KiB. */
#include "answers.h"

#include <pthread.h>

static char text[1 << 16];

static void ask_about_the_widest_board(void)
{
    static const int board[MANCALA_MAX_BUCKETS] = {[MANCALA_MAX_BUCKETS - 4] = 2, 5, 1, 1};
    boardgames_rng *rng = NULL;
    mancala_game *games[4] = {NULL};
    mancala_solver *solver = NULL;
    mancala_solution *line = NULL;
    CHECK_OK(boardgames_rng_new(&rng, 1));
    CHECK_OK(mancala_solver_new(&solver));
    CHECK_OK(mancala_new(&games[0], MANCALA_MAX_BUCKETS, MANCALA_MAX_STONES, rng));
    CHECK_OK(mancala_load(&games[1], text, mancala_save(games[0], text, sizeof text)));
    CHECK_OK(mancala_solver_best_known(&line, solver, games[1]));
    /* Without options, the deal also reads the container's limit. */
    CHECK_OK(
        mancala_solver_deal(&games[2], solver, MANCALA_MAX_BUCKETS, 2, MANCALA_HARD, rng, NULL));
    CHECK_OK(mancala_new_from_board(&games[3], board, MANCALA_MAX_BUCKETS));
    CHECK_OK(mancala_solver_move_cost(&(int){0}, &(int){0}, solver, games[3],
                                      MANCALA_MAX_BUCKETS - 1, NULL));
    for (int i = 0; i < 4; i++)
        mancala_free(games[i]);
    mancala_solution_free(line);
    mancala_solver_free(solver);
    boardgames_rng_free(rng);
}

static void ask_about_a_table(int players, unsigned rules, const boardgames_options *options)
{
    lcr_game *game = NULL;
    lcr_odds *odds = NULL;
    CHECK_OK(lcr_game_new(&game));
    for (int seat = 0; seat < players; seat++)
        CHECK_OK(lcr_game_add_player(game, "Ann"));
    CHECK_OK(lcr_game_set_rules(game, rules));
    CHECK_OK(lcr_odds_compute(&odds, game, 1, options));
    lcr_odds_free(odds);
    lcr_game_free(game);
}

static void *ask_everything(void *unused)
{
    check_answers(1 << 24, 2);
    ask_about_the_widest_board();

    boardgames_options *options = NULL;
    CHECK_OK(boardgames_options_new(&options));
    CHECK_OK(boardgames_options_set_threads(options, 0));
    CHECK_OK(boardgames_options_set_time_limit(options, 0.2));
    for (unsigned rules = 0; rules <= (LCR_RULE_WILD | LCR_RULE_DOT_OUT); rules++)
        ask_about_a_table(12, rules, options);
    ask_about_a_table(255, 0, options); /* the most that vectors take */
    ask_about_a_table(256, 0, options);
    boardgames_options_free(options);
    return unused;
}

int main(void)
{
    pthread_attr_t attributes;
    pthread_t thread;
    CHECK(pthread_attr_init(&attributes) == 0);
    CHECK(pthread_attr_setstacksize(&attributes, 64 << 10) == 0);
    CHECK(pthread_attr_setguardsize(&attributes, 1 << 20) == 0); /* a frame could leap a page */
    CHECK(pthread_create(&thread, &attributes, ask_everything, NULL) == 0);
    return pthread_join(thread, NULL);
}
