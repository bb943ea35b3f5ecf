/* Costs where the positions after the moves outnumber what the solver can remember or prove. */
#include "plain_solver.h"
#include "support.h"

#include "mancala/solver/solver.h"

enum { KIB = 1 << 10 };

/* Only so that a loop that would never end fails its test. */
enum { TOO_MANY_CALLS = 1000000 };

/* A time limit that is over before the first step. */
static const double instant = 1e-12;

typedef struct bounds {
    int least;
    int most;
} bounds;

static bounds cost_of(mancala_solver *solver, const mancala_game *game, int bucket,
                      const boardgames_options *options)
{
    bounds cost = {-1, -1};
    assert_ok(mancala_solver_move_cost(&cost.least, &cost.most, solver, game, bucket, options));
    assert_true(0 <= cost.least && cost.least <= cost.most);
    return cost;
}

static int hint_length(mancala_solver *solver, const mancala_game *game,
                       const boardgames_options *options)
{
    mancala_solution *line = NULL;
    assert_ok(mancala_solver_solve(&line, solver, game, options));
    assert_wins(game, line);
    const int length = mancala_solution_length(line);
    mancala_solution_free(line);
    return length;
}

TEST(nine_costs_in_ten_are_exact_in_200_kib_and_the_rest_are_true)
{
    enum { DEALS = 30, BUCKETS = 6 };
    boardgames_rng *rng = seeded(1);
    boardgames_options *options = options_of((size_t)200 * KIB, 0, 0);
    mancala_solver *cramped = new_solver();
    mancala_solver *roomy = new_solver();
    int exact = 0;
    for (int deal = 0; deal < DEALS; deal++) {
        mancala_game *game = NULL;
        assert_ok(mancala_new(&game, BUCKETS, 36, rng));
        for (int bucket = 0; bucket < BUCKETS; bucket++) {
            const bounds cost = cost_of(cramped, game, bucket, options);
            const int truth = cost_of(roomy, game, bucket, NULL).most;
            assert_true(cost.least <= truth && truth <= cost.most);
            exact += cost.least == cost.most;
        }
        mancala_free(game);
    }
    assert_true(10 * exact >= 9 * DEALS * BUCKETS);
    mancala_solver_free(roomy);
    mancala_solver_free(cramped);
    boardgames_options_free(options);
    boardgames_rng_free(rng);
}

TEST(asking_for_costs_can_improve_a_hint_and_never_spoils_one)
{
    boardgames_rng *rng = seeded(1);
    boardgames_options *options = options_of((size_t)64 * KIB, 0, 0);
    mancala_solver *solver = new_solver();
    int improved = 0;
    for (int deal = 0; deal < 10; deal++) {
        mancala_game *game = NULL;
        assert_ok(mancala_new(&game, 8, 80, rng));
        const int before = hint_length(solver, game, options);
        for (int bucket = 0; bucket < 8; bucket++)
            cost_of(solver, game, bucket, options);
        const int after = hint_length(solver, game, options);
        assert_true(after <= before);
        improved += after < before;
        mancala_free(game);
    }
    assert_true(improved > 0);
    mancala_solver_free(solver);
    boardgames_options_free(options);
    boardgames_rng_free(rng);
}

TEST(a_cost_that_was_given_up_is_exact_with_more_memory)
{
    boardgames_rng *rng = seeded(1);
    boardgames_options *options = options_of((size_t)100 * KIB, 0, 0);
    int reopened = 0;
    for (int trial = 0; trial < 60; trial++) {
        mancala_game *game = NULL;
        mancala_solver *solver = new_solver();
        assert_ok(mancala_new(&game, 6, 36, rng));
        const bounds cramped = cost_of(solver, game, trial % 6, options);
        const bounds roomy = cost_of(solver, game, trial % 6, NULL);
        assert_int_equal(roomy.least, roomy.most);
        reopened += cramped.least < cramped.most;
        mancala_solver_free(solver);
        mancala_free(game);
    }
    assert_true(reopened > 10);
    boardgames_options_free(options);
    boardgames_rng_free(rng);
}

TEST(a_bucket_keeps_its_line_when_another_gives_a_shorter_one)
{
    mancala_memo *memo = NULL;
    mancala_position *position = mancala_memo_recall(&memo, (const int[]){3, 0, 4, 0, 2}, 5);
    const int length = position->best->length;
    const int first = position->best->moves[0];
    mancala_learn_cost(position, first, &(mancala_solution){.length = length + 5});
    mancala_offer_line(position, length - 1)[0] = 4;
    assert_int_not_equal(first, 4);
    assert_int_equal(mancala_cost_of(position, first).most, length);
    mancala_memo_release(&memo);
}

/* The limit is a little above their work, and below what it is if each bucket begins a pass. */
TEST(the_endings_do_not_grow_for_every_bucket)
{
    boardgames_rng *rng = seeded(1);
    uint64_t work = 0;
    for (int deal = 0; deal < 10; deal++) {
        mancala_game *game = NULL;
        mancala_solver *solver = new_solver();
        assert_ok(mancala_new(&game, 8, 32, rng));
        for (int bucket = 0; bucket < 8; bucket++)
            cost_of(solver, game, bucket, NULL);
        work += solver->endings.backward.work;
        mancala_solver_free(solver);
        mancala_free(game);
    }
    assert_true(work < 3300000);
    boardgames_rng_free(rng);
}

/* Asks for every cost of every game by turns, a step at a time, until all are settled. */
static void settle_by_turns(int games, int buckets, int stones, size_t memory)
{
    enum { MOST_GAMES = 64 };
    static bool is_settled[MOST_GAMES][MANCALA_MAX_BUCKETS];
    memset(is_settled, 0, sizeof is_settled);
    boardgames_rng *rng = seeded(2);
    boardgames_options *options = options_of(memory, instant, 0);
    mancala_solver *solver = new_solver();
    mancala_game *game[MOST_GAMES];
    for (int i = 0; i < games; i++)
        assert_ok(mancala_new(&game[i], buckets, stones, rng));

    int calls = 0;
    for (int open = 1; open > 0;) {
        open = 0;
        for (int turn = 0; turn < games * buckets; turn++) {
            bool *was_settled = &is_settled[turn % games][turn / games];
            cost_of(solver, game[turn % games], turn / games, options);
            assert_false(*was_settled && mancala_solver_can_go_on(solver));
            *was_settled = !mancala_solver_can_go_on(solver);
            open += !*was_settled;
            assert_true(calls++ < TOO_MANY_CALLS);
        }
    }
    assert_true(calls > 2 * games * buckets);
    for (int i = 0; i < games; i++)
        mancala_free(game[i]);
    mancala_solver_free(solver);
    boardgames_options_free(options);
    boardgames_rng_free(rng);
}

TEST(the_costs_of_64_positions_by_turns_are_settled_for_good)
{
    settle_by_turns(64, 5, 12, 0);
}

TEST(so_are_those_of_two_under_a_tiny_limit)
{
    for (size_t memory = 1; memory <= (size_t)256 * KIB; memory *= 4)
        settle_by_turns(2, 8, 80, memory);
}

TEST(so_are_those_of_the_widest_board)
{
    settle_by_turns(1, MANCALA_MAX_BUCKETS, 150, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nine_costs_in_ten_are_exact_in_200_kib_and_the_rest_are_true),
        cmocka_unit_test(asking_for_costs_can_improve_a_hint_and_never_spoils_one),
        cmocka_unit_test(a_cost_that_was_given_up_is_exact_with_more_memory),
        cmocka_unit_test(a_bucket_keeps_its_line_when_another_gives_a_shorter_one),
        cmocka_unit_test(the_endings_do_not_grow_for_every_bucket),
        cmocka_unit_test(the_costs_of_64_positions_by_turns_are_settled_for_good),
        cmocka_unit_test(so_are_those_of_two_under_a_tiny_limit),
        cmocka_unit_test(so_are_those_of_the_widest_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
