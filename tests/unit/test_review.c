/* The mancala program's review, against the true cost of every move. */
#include "support.h"

#include "mancala/review.h"

const char program_name[] = "test";

enum { MOST_MOVES = 200 };

static double seconds_per_reading;

/* NOLINTNEXTLINE(*-reserved-identifier): the linker asks for this name. */
double __wrap_system_seconds(void)
{
    static double now;
    return now += seconds_per_reading;
}

static int fewest_moves(mancala_solver *solver, const mancala_game *game)
{
    mancala_solution *line = NULL;
    assert_ok(mancala_solver_solve(&line, solver, game, NULL));
    assert_true(mancala_solution_is_optimal(line));
    const int length = mancala_solution_length(line);
    mancala_solution_free(line);
    return length;
}

/* Plays random moves to the end, and notes what each one cost. */
static mancala_game *play_at_random(uint64_t seed, int costs[MOST_MOVES])
{
    boardgames_rng *rng = seeded(seed);
    mancala_solver *solver = NULL;
    mancala_game *game = NULL;
    assert_ok(mancala_solver_new(&solver));
    assert_ok(mancala_new(&game, 6, 20, rng));
    while (!mancala_is_over(game)) {
        const int bucket = random_below(rng, 6);
        if (mancala_stones(game, bucket) == 0)
            continue;
        const int before = fewest_moves(solver, game);
        assert_ok(mancala_move(game, bucket));
        costs[mancala_move_count(game) - 1] = 1 + fewest_moves(solver, game) - before;
    }
    mancala_solver_free(solver);
    boardgames_rng_free(rng);
    return game;
}

/* Frees the game. */
static review review_within(mancala_game *game, size_t memory)
{
    mancala_solver *solver = NULL;
    assert_ok(mancala_solver_new(&solver));
    boardgames_options *options = options_of(memory, 0, 0);
    const review found = review_game(game, solver, options);
    boardgames_options_free(options);
    mancala_solver_free(solver);
    mancala_free(game);
    return found;
}

TEST(with_room_for_proofs_it_finds_every_mistake_and_ranks_them)
{
    for (uint64_t seed = 1; seed <= 5; seed++) {
        int costs[MOST_MOVES] = {0};
        const review found = review_within(play_at_random(seed, costs), 0);
        assert_int_equal(found.least, found.most);
        assert_int_equal(found.moves_lost, found.moves - found.most);
        for (int move = 0; move < found.first_mistake; move++)
            assert_int_equal(costs[move], 0);
        for (int rank = 0; rank < MISTAKES_SHOWN; rank++) {
            int costliest = 0;
            for (int move = 0; move < found.moves; move++)
                if (costs[move] > costs[costliest])
                    costliest = move;
            assert_int_equal(found.costliest[rank].move, costliest);
            assert_int_equal(found.costliest[rank].cost, costs[costliest]);
            assert_true(found.costliest[rank].is_cost_exact);
            costs[costliest] = 0;
        }
    }
}

TEST(without_room_for_proofs_it_claims_no_more_than_is_true)
{
    int unproven = 0;
    for (uint64_t seed = 1; seed <= 30; seed++) {
        int costs[MOST_MOVES] = {0};
        const review found = review_within(play_at_random(seed, costs), 1);
        unproven += found.least < found.most;
        int true_mistakes = 0;
        for (int move = 0; move < found.moves; move++)
            true_mistakes += costs[move] > 0;
        assert_true(found.mistakes <= true_mistakes && found.mistakes <= found.moves_lost);
        assert_true(found.mistakes == 0 || costs[found.first_mistake] > 0);
        for (int rank = 0; rank < MISTAKES_SHOWN; rank++) {
            const mistake *made = &found.costliest[rank];
            assert_true(made->cost <= costs[made->move]);
            assert_true(!made->is_cost_exact || made->cost == costs[made->move]);
        }
    }
    assert_true(unproven > 10);
}

TEST(out_of_time_it_still_takes_its_mistakes_off_the_best_line_known)
{
    mancala_solver *solver = NULL;
    mancala_solution *line = NULL;
    mancala_game *game = board_of("9,9,9,9,9");
    assert_ok(mancala_solver_new(&solver));
    assert_ok(mancala_solver_solve(&line, solver, game, NULL));
    const int fewest = mancala_solution_length(line);
    for (int move = 0; move < fewest; move++) {
        if (move == fewest - 1)
            assert_ok(mancala_move(game, 0)); /* which is empty by now */
        assert_ok(mancala_move(game, mancala_solution_move(line, move)));
    }
    mancala_solution_free(line);
    mancala_solver_free(solver);

    seconds_per_reading = 0.2;
    const review found = review_within(game, 1);
    seconds_per_reading = 0;
    assert_true(found.mistakes == 1 && found.first_mistake == fewest - 1);
    assert_true(found.least < fewest && found.most == fewest);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_room_for_proofs_it_finds_every_mistake_and_ranks_them),
        cmocka_unit_test(without_room_for_proofs_it_claims_no_more_than_is_true),
        cmocka_unit_test(out_of_time_it_still_takes_its_mistakes_off_the_best_line_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
