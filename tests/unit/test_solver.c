#include "plain_solver.h"
#include "support.h"

#include <limits.h>

enum { KIB = 1 << 10, MIB = 1 << 20 };

/* A time limit that is over before the first step. */
static const double instant = 1e-12;

/* Far too large to prove. */
static const char hard_board[] = "9,9,9,9,9,9,9,9,9,9,9,9";

typedef struct verdict {
    int lower_bound;
    int length;
    bool is_final;
} verdict;

/* Takes a fresh solver if given none, and frees the options. */
static verdict solve(mancala_solver *solver, const mancala_game *game, boardgames_options *options)
{
    mancala_solver *fresh = NULL;
    mancala_solution *solution = NULL;
    assert_ok(mancala_solver_new(&fresh));
    assert_ok(mancala_solver_solve(&solution, solver ? solver : fresh, game, options));
    mancala_solver_free(fresh);
    boardgames_options_free(options);

    assert_wins(game, solution);
    const verdict found = {mancala_solution_lower_bound(solution),
                           mancala_solution_length(solution), mancala_solution_is_final(solution)};
    assert_int_equal(mancala_solution_is_optimal(solution), found.lower_bound == found.length);
    mancala_solution_free(solution);
    return found;
}

static void assert_proves(mancala_solver *solver, mancala_game *game, int fewest)
{
    const verdict found = solve(solver, game, NULL);
    assert_int_equal(found.length, fewest);
    assert_int_equal(found.lower_bound, fewest);
    mancala_free(game);
}

static int prove_known_boards(const char *file, double most_boards)
{
    text table = read_data(file);
    int solved = 0;
    strtok(table.chars, "\n");
    for (char *row; (row = strtok(NULL, "\n")) != NULL;) {
        double stones[16];
        const int buckets = read_numbers(row, stones);
        double total = 0;
        double boards = 1;
        for (int i = 0; i < buckets; i++)
            total += stones[i];
        for (int i = 1; i <= buckets; i++)
            boards *= (total + i) / i;
        if (boards < most_boards)
            assert_proves(NULL, board_of(row), (int)strtol(strchr(row, '\t'), NULL, 10));
        solved += boards < most_boards;
    }
    return solved;
}

/* The benchmark proves the rest. */
TEST(the_quick_known_boards_are_proven)
{
    assert_true(prove_known_boards("mancala/fewest-moves.tsv", 1e9) > 80);
    assert_int_equal(prove_known_boards("mancala/wide-boards.tsv", 2e10), 3);
}

TEST(random_boards_agree_with_a_plain_search_under_any_memory_limit)
{
    boardgames_rng *rng = seeded(4);
    mancala_solver *reused = NULL;
    assert_ok(mancala_solver_new(&reused));
    int unproven = 0;
    for (int trial = 0; trial < 400; trial++) {
        mancala_game *game = random_board(rng, trial % 2);
        const int fewest = plain_fewest_moves(game);
        const size_t memory = 1 + (size_t)random_below(rng, 60 * KIB);
        const verdict cramped = solve(reused, game, options_of(memory, 0, 0));
        assert_true(cramped.lower_bound <= fewest && fewest <= cramped.length);
        assert_true(cramped.is_final);
        unproven += cramped.lower_bound < cramped.length;
        assert_proves(trial % 3 ? reused : NULL, game, fewest);
    }
    assert_true(unproven > 50 && unproven < 300);
    mancala_solver_free(reused);
    boardgames_rng_free(rng);
}

static void cancel_at_once(mancala_solver *solver, const mancala_game *game)
{
    progress_log log = {.cancel_at = 1};
    boardgames_options *options = options_of(0, 0, 0);
    watch_progress(options, &log);
    mancala_solution *solution = NULL;
    const boardgames_status status = mancala_solver_solve(&solution, solver, game, options);
    assert_int_equal(status, mancala_solution_is_optimal(solution) ? BOARDGAMES_OK
                                                                   : BOARDGAMES_ERR_CANCELLED);
    mancala_solution_free(solution);
    boardgames_options_free(options);
}

/* Each call has time for only one step, so a solver that began again would never finish. */
static int prove_in_slices(mancala_solver *solver, const mancala_game *game, int fewest)
{
    verdict last = {.length = INT_MAX};
    int calls = 0;
    while (last.lower_bound < last.length) {
        assert_true(++calls < 10000);
        if (calls % 3 == 0)
            cancel_at_once(solver, game);
        const verdict found = solve(solver, game, options_of(0, instant, 0));
        assert_true(last.lower_bound <= found.lower_bound && found.lower_bound <= fewest);
        assert_true(fewest <= found.length && found.length <= last.length);
        assert_int_equal(found.is_final, found.lower_bound == found.length);
        last = found;
    }
    return calls;
}

TEST(slices_and_cancels_add_up_to_a_proof)
{
    boardgames_rng *rng = seeded(5);
    mancala_solver *solver = NULL;
    assert_ok(mancala_solver_new(&solver));
    for (int trial = 0; trial < 200; trial++) {
        mancala_game *game = random_board(rng, trial % 2);
        prove_in_slices(solver, game, plain_fewest_moves(game));
        mancala_free(game);
    }
    mancala_game *game = board_of("6,4,6,7,6,9,7,3");
    assert_true(prove_in_slices(solver, game, 43) > 20);
    mancala_free(game);
    mancala_solver_free(solver);
    boardgames_rng_free(rng);
}

TEST(a_solver_follows_a_game_off_its_line_and_back)
{
    boardgames_rng *rng = seeded(6);
    mancala_solver *solver = NULL;
    assert_ok(mancala_solver_new(&solver));
    for (int trial = 0; trial < 30; trial++) {
        mancala_game *game = random_board(rng, trial % 2);
        for (int turn = 0; turn < 20; turn++) {
            const int fewest = plain_fewest_moves(game);
            const verdict found = solve(solver, game, NULL);
            assert_true(found.lower_bound == fewest && found.length == fewest);
            if (turn % 3 == 2)
                mancala_undo(game);
            else
                mancala_move(game, random_below(rng, mancala_bucket_count(game)));
        }
        mancala_free(game);
    }
    mancala_solver_free(solver);
    boardgames_rng_free(rng);
}

TEST(wide_boards_with_few_stones_are_proven)
{
    int board[MANCALA_MAX_BUCKETS] = {1};
    mancala_game *game = NULL;
    assert_ok(mancala_new_from_board(&game, board, 256));
    assert_proves(NULL, game, 256);

    board[3] = board[40] = 1;
    assert_ok(mancala_new_from_board(&game, board, 55));
    const int fewest = plain_fewest_moves(game);
    assert_proves(NULL, game, fewest);

    /* The stones travel as a pack, so each further bucket on the left costs one move. */
    board[3] = board[40] = 0;
    board[948] = board[985] = 1;
    assert_ok(mancala_new_from_board(&game, board, MANCALA_MAX_BUCKETS));
    assert_proves(NULL, game, fewest + MANCALA_MAX_BUCKETS - 55);
}

TEST(two_very_tall_buckets_are_proven)
{
    assert_proves(NULL, board_of("35000,35000"), 40);
}

TEST(hints_lead_to_the_optimum)
{
    mancala_game *game = board_of("5,8,14,5,8");
    mancala_solver *solver = NULL;
    assert_ok(mancala_solver_new(&solver));
    for (int left = 28; left >= 0; left--) {
        mancala_solution *solution = NULL;
        assert_ok(mancala_solver_solve(&solution, solver, game, NULL));
        assert_int_equal(mancala_solution_length(solution), left);
        assert_int_equal(mancala_solution_move(solution, left), -1);
        assert_int_equal(mancala_solution_move(solution, -1), -1);
        if (left > 0)
            assert_ok(mancala_move(game, mancala_solution_move(solution, 0)));
        mancala_solution_free(solution);
    }
    mancala_solver_free(solver);
    mancala_free(game);
}

TEST(following_a_hint_never_makes_the_next_one_worse)
{
    mancala_game *game = board_of(hard_board);
    mancala_solver *solver = NULL;
    assert_ok(mancala_solver_new(&solver));
    const verdict first = solve(solver, game, options_of(MIB, 0, 1));
    assert_true(first.length < solve(NULL, game, options_of(0, instant, 1)).length);

    boardgames_options *options = options_of(0, instant, 1);
    while (!mancala_is_over(game)) {
        mancala_solution *hint = NULL;
        assert_ok(mancala_solver_solve(&hint, solver, game, options));
        assert_true(mancala_move_count(game) + mancala_solution_length(hint) <= first.length);
        assert_true(mancala_move_count(game) + mancala_solution_lower_bound(hint) >=
                    first.lower_bound);
        for (int i = 0; i <= mancala_move_count(game) % 2 && i < mancala_solution_length(hint); i++)
            assert_ok(mancala_move(game, mancala_solution_move(hint, i)));
        mancala_solution_free(hint);
    }
    const verdict last = solve(solver, game, options);
    assert_true(last.lower_bound == 0 && last.length == 0);
    mancala_solver_free(solver);
    mancala_free(game);
}

TEST(an_undo_loses_no_proof)
{
    mancala_game *game = board_of("6,4,6,7,6,9,7,3");
    mancala_solver *solver = NULL;
    assert_ok(mancala_solver_new(&solver));
    assert_int_equal(solve(solver, game, NULL).lower_bound, 43);
    for (int bucket = 0; bucket < 8; bucket++) {
        assert_ok(mancala_move(game, bucket));
        solve(solver, game, options_of(0, instant, 0));
    }
    while (mancala_move_count(game) > 0)
        assert_ok(mancala_undo(game));
    const verdict found = solve(solver, game, options_of(0, instant, 0));
    assert_true(found.lower_bound == 43 && found.length == 43);
    mancala_solver_free(solver);
    mancala_free(game);
}

TEST(a_position_far_along_the_line_is_still_on_it)
{
    enum { PLAYED = 5000 };
    boardgames_rng *rng = seeded(1);
    mancala_game *game = NULL;
    mancala_solver *solver = NULL;
    mancala_solution *line = NULL;
    assert_ok(mancala_new(&game, 200, 20000, rng));
    assert_ok(mancala_solver_new(&solver));
    boardgames_options *options = options_of(64 * KIB, 0, 0);
    assert_ok(mancala_solver_solve(&line, solver, game, options));
    for (int i = 0; i < PLAYED; i++)
        assert_ok(mancala_move(game, mancala_solution_move(line, i)));

    const int left = mancala_solution_length(line) - PLAYED;
    assert_true(solve(NULL, game, options_of(64 * KIB, instant, 0)).length > left);
    assert_true(solve(solver, game, options_of(64 * KIB, instant, 0)).length <= left);
    boardgames_options_free(options);
    mancala_solution_free(line);
    mancala_solver_free(solver);
    mancala_free(game);
    boardgames_rng_free(rng);
}

TEST(too_little_memory_for_a_proof_still_comes_close)
{
    mancala_game *game = board_of("6,4,6,7,6,9,7,3");
    const verdict found = solve(NULL, game, options_of(MIB, 0, 0));
    assert_true(found.lower_bound > 39 && found.lower_bound < 43);
    assert_true(found.length == 43 || found.length == 44);
    mancala_free(game);
}

TEST(the_largest_board_gets_a_short_line)
{
    boardgames_rng *rng = seeded(1);
    mancala_game *game = NULL;
    assert_ok(mancala_new(&game, MANCALA_MAX_BUCKETS, MANCALA_MAX_STONES, rng));
    const int length = solve(NULL, game, NULL).length;
    assert_true(length <= 1001000);
    assert_true(solve(NULL, game, options_of(0, instant, 1)).length > length); /* a quicker rule */
    mancala_free(game);
    boardgames_rng_free(rng);
}

TEST(a_time_limit_still_gives_a_line)
{
    mancala_game *game = board_of(hard_board);
    for (int i = 0; i < 2; i++) {
        progress_log log = {0};
        boardgames_options *options = options_of(SIZE_MAX, i ? 0.25 : 1e-9, 2);
        watch_progress(options, &log);
        const verdict found = solve(NULL, game, options);
        assert_true(found.lower_bound < found.length);
        assert_true(log.last == 1);
    }
    mancala_free(game);
}

TEST(a_cancelled_solver_can_be_used_again)
{
    mancala_game *game = board_of(hard_board);
    mancala_solver *solver = NULL;
    assert_ok(mancala_solver_new(&solver));
    for (int report = 1; report <= 3; report++) {
        progress_log log = {.cancel_at = report};
        boardgames_options *options = options_of(0, 0, report);
        watch_progress(options, &log);
        mancala_solution *solution = NULL;
        assert_fails_and_clears(solution, mancala_solver_solve(&solution, solver, game, options),
                                CANCELLED);
        assert_int_equal(log.reports, report);
        boardgames_options_free(options);
        assert_proves(solver, board_of("1,1,4,1,1,1,1,1,0,0,0,1"), 20);
    }
    mancala_solver_free(solver);
    mancala_free(game);
}

TEST(nonsense_is_refused)
{
    mancala_game *game = board_of("1");
    mancala_solver *solver = NULL;
    mancala_solution *solution = NULL;
    assert_fails(mancala_solver_new(NULL), ARGUMENT);
    assert_ok(mancala_solver_new(&solver));
    assert_fails(mancala_solver_solve(NULL, solver, game, NULL), ARGUMENT);
    assert_fails(mancala_solver_solve(&solution, NULL, game, NULL), ARGUMENT);
    assert_fails_and_clears(solution, mancala_solver_solve(&solution, solver, NULL, NULL),
                            ARGUMENT);
    assert_int_equal(mancala_solution_length(NULL), -1);
    assert_int_equal(mancala_solution_lower_bound(NULL), -1);
    assert_int_equal(mancala_solution_move(NULL, 0), -1);
    assert_false(mancala_solution_is_optimal(NULL));
    assert_false(mancala_solution_is_final(NULL));
    mancala_solution_free(NULL);
    mancala_solver_free(NULL);
    mancala_solver_free(solver);
    mancala_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_quick_known_boards_are_proven),
        cmocka_unit_test(random_boards_agree_with_a_plain_search_under_any_memory_limit),
        cmocka_unit_test(slices_and_cancels_add_up_to_a_proof),
        cmocka_unit_test(a_solver_follows_a_game_off_its_line_and_back),
        cmocka_unit_test(wide_boards_with_few_stones_are_proven),
        cmocka_unit_test(two_very_tall_buckets_are_proven),
        cmocka_unit_test(hints_lead_to_the_optimum),
        cmocka_unit_test(following_a_hint_never_makes_the_next_one_worse),
        cmocka_unit_test(an_undo_loses_no_proof),
        cmocka_unit_test(a_position_far_along_the_line_is_still_on_it),
        cmocka_unit_test(too_little_memory_for_a_proof_still_comes_close),
        cmocka_unit_test(the_largest_board_gets_a_short_line),
        cmocka_unit_test(a_time_limit_still_gives_a_line),
        cmocka_unit_test(a_cancelled_solver_can_be_used_again),
        cmocka_unit_test(nonsense_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
