/* Costs where the positions after the moves outnumber what the solver can remember or prove. */
#include "plain_solver.h"
#include "support.h"

#include "mancala/solver/solver.h"

#include <limits.h>

enum { KIB = 1 << 10 };

/* Only so that a loop that would never end fails its test. */
enum { TOO_MANY_CALLS = 1000000 };

/* A time limit that is over before the first step. */
static const double instant = 1e-12;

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
    mancala_offer_line(position, length - 1)[0] = 4;
    assert_int_not_equal(first, 4);
    assert_int_equal(mancala_cost_of(position, first).most, length);
    mancala_memo_release(&memo);
}

/* What a caller would work out from the solver's lines and bounds for the two positions. */
static bounds cost_by_hand(mancala_solver *solver, mancala_game *game, int bucket)
{
    const bounds before = best_known(solver, game);
    assert_ok(mancala_move(game, bucket));
    const bounds after = best_known(solver, game);
    assert_ok(mancala_undo(game));
    return (bounds){1 + after.least - before.most, 1 + after.most - before.least};
}

static bool lies_within(bounds inner, bounds outer)
{
    return outer.least <= inner.least && inner.most <= outer.most;
}

/* Asks for a cost, or else for a hint before or after the move, and holds the cost to its promise.
 */
static void ask_at_random(mancala_solver *solver, mancala_game *game, int bucket, bounds *latest,
                          boardgames_rng *rng, const boardgames_options *options)
{
    const int choice = random_below(rng, 4);
    if (choice == 0) {
        hint_length(solver, game, options);
    } else if (choice == 1) {
        assert_ok(mancala_move(game, bucket));
        for (int calls = random_below(rng, 12); calls >= 0; calls--)
            hint_length(solver, game, options);
        assert_ok(mancala_undo(game));
    } else {
        const bounds cost = cost_of(solver, game, bucket, options);
        const int truth = plain_move_cost(game, bucket);
        assert_true(lies_within((bounds){truth, truth}, cost));
        assert_true(lies_within(cost, *latest));
        assert_true(lies_within(cost, cost_by_hand(solver, game, bucket)));
        *latest = cost;
    }
}

TEST(a_cost_is_true_never_widens_and_is_as_tight_as_the_two_positions_allow)
{
    enum { BOARDS = 150, QUESTIONS = 120 };
    boardgames_rng *rng = seeded(1);
    for (int trial = 0; trial < BOARDS; trial++) {
        boardgames_options *options = options_of(trial % 3 ? 0 : (size_t)8 * KIB, instant, 0);
        mancala_game *game = random_board(rng, trial % 4 == 0);
        mancala_solver *solver = new_solver();
        /* In little memory only two positions are remembered, so it keeps to one bucket. */
        const int buckets = trial % 3 ? mancala_bucket_count(game) : 1;
        bounds latest[MANCALA_MAX_BUCKETS];
        for (int bucket = 0; bucket < buckets; bucket++)
            latest[bucket] = (bounds){0, INT_MAX};
        for (int question = 0; question < QUESTIONS && !mancala_is_over(game); question++) {
            const int bucket = random_below(rng, buckets);
            ask_at_random(solver, game, bucket, &latest[bucket], rng, options);
        }
        mancala_solver_free(solver);
        mancala_free(game);
        boardgames_options_free(options);
    }
    boardgames_rng_free(rng);
}

TEST(a_solved_position_after_the_move_settles_its_cost_with_no_search)
{
    boardgames_options *options = options_of(0, instant, 0);
    mancala_solver *solver = new_solver();
    mancala_game *game = board_of("4,4,4,4,4,4,4,4");
    const int fewest = hint_length(solver, game, NULL);
    for (int bucket = 0; bucket < 8; bucket++) {
        assert_ok(mancala_move(game, bucket));
        const int cost = 1 + hint_length(solver, game, NULL) - fewest;
        assert_ok(mancala_undo(game));
        const mancala_position *searched = solver->search.position;
        assert_true(lies_within(cost_of(solver, game, bucket, options), (bounds){cost, cost}));
        assert_ptr_equal(solver->search.position, searched);
    }
    mancala_free(game);
    mancala_solver_free(solver);
    boardgames_options_free(options);
}

/* The mean of the moves by which the first answer's line for a bucket is longer than the best. */
static double first_excess(size_t memory)
{
    enum { DEALS = 5, BUCKETS = 8 };
    boardgames_rng *rng = seeded(1);
    boardgames_options *options = options_of(memory, instant, 0);
    mancala_solver *exact = new_solver();
    int excess = 0;
    for (int deal = 0; deal < DEALS; deal++) {
        mancala_game *game = NULL;
        assert_ok(mancala_new(&game, BUCKETS, 40, rng));
        for (int bucket = 0; bucket < BUCKETS; bucket++) {
            mancala_solver *solver = new_solver();
            excess += cost_of(solver, game, bucket, options).most;
            excess += best_known(solver, game).least;
            excess -= cost_of(exact, game, bucket, NULL).most + hint_length(exact, game, NULL);
            mancala_solver_free(solver);
        }
        mancala_free(game);
    }
    mancala_solver_free(exact);
    boardgames_options_free(options);
    boardgames_rng_free(rng);
    return (double)excess / (DEALS * BUCKETS);
}

TEST(the_first_answer_has_a_good_line_and_a_fair_one_with_no_room_for_a_beam)
{
    assert_true(first_excess(0) < 1.5);
    assert_true(first_excess(1) < 10);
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

TEST(the_position_after_a_move_is_not_paced_by_the_work_before_it)
{
    boardgames_options *options = options_of(0, instant, 0);
    mancala_solver *solver = new_solver();
    mancala_game *game = board_of("4,4,4,4,4,4,4,4");
    hint_length(solver, game, NULL);
    assert_true(solver->endings.work > 0 && solver->endings.served > 0);
    cost_of(solver, game, (solver->search.position->best->moves[0] + 1) % 8, options);
    assert_non_null(solver->search.later);
    assert_true(solver->endings.work == 0 && solver->endings.served == 0);
    mancala_free(game);
    mancala_solver_free(solver);
    boardgames_options_free(options);
}

/* The steps that a difficulty takes, if a cost is asked for between them or not. */
static uint64_t steps_to_grade(bool asks_for_costs)
{
    boardgames_options *options = options_of(0, instant, 0);
    mancala_solver *solver = new_solver();
    mancala_game *game = board_of("4,4,4,4,4,4,4,4");
    hint_length(solver, game, NULL);
    const mancala_position *position = solver->search.position;
    for (int call = 0; position->difficulty.finding == MANCALA_OPEN; call++) {
        if (asks_for_costs && call % 2 == 1)
            cost_of(solver, game, call / 2 % 8, options);
        else
            mancala_solver_difficulty(&(double){0}, solver, game, options);
    }
    const uint64_t steps = solver->search.steps;
    mancala_free(game);
    mancala_solver_free(solver);
    boardgames_options_free(options);
    return steps;
}

TEST(a_cost_does_not_throw_away_a_difficulty_that_is_begun)
{
    assert_int_equal(steps_to_grade(true), steps_to_grade(false));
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

TEST(a_cost_is_given_up_only_with_the_very_position_after_its_move)
{
    mancala_memo *memo = NULL;
    mancala_position *position = mancala_memo_recall(&memo, (const int[]){3, 0, 4, 0, 2}, 5);
    const int first = position->best->moves[0];
    position->best->is_exhausted = true;
    mancala_memo_recall_cost(memo, position, first);
    assert_false(mancala_cost_of(position, first).is_exhausted);

    int board[5];
    mancala_board_after(position, first, board);
    mancala_memo_recall(&memo, board, 5)->best->is_exhausted = true;
    mancala_memo_recall_cost(memo, position, first);
    assert_true(mancala_cost_of(position, first).is_exhausted);
    mancala_memo_release(&memo);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nine_costs_in_ten_are_exact_in_200_kib_and_the_rest_are_true),
        cmocka_unit_test(asking_for_costs_can_improve_a_hint_and_never_spoils_one),
        cmocka_unit_test(a_cost_that_was_given_up_is_exact_with_more_memory),
        cmocka_unit_test(a_bucket_keeps_its_line_when_another_gives_a_shorter_one),
        cmocka_unit_test(a_cost_is_true_never_widens_and_is_as_tight_as_the_two_positions_allow),
        cmocka_unit_test(a_solved_position_after_the_move_settles_its_cost_with_no_search),
        cmocka_unit_test(the_first_answer_has_a_good_line_and_a_fair_one_with_no_room_for_a_beam),
        cmocka_unit_test(the_endings_do_not_grow_for_every_bucket),
        cmocka_unit_test(the_position_after_a_move_is_not_paced_by_the_work_before_it),
        cmocka_unit_test(a_cost_does_not_throw_away_a_difficulty_that_is_begun),
        cmocka_unit_test(the_costs_of_64_positions_by_turns_are_settled_for_good),
        cmocka_unit_test(so_are_those_of_two_under_a_tiny_limit),
        cmocka_unit_test(so_are_those_of_the_widest_board),
        cmocka_unit_test(a_cost_is_given_up_only_with_the_very_position_after_its_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
