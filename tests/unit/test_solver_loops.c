/* Loops of short calls, and the endings that one solver keeps between its questions. */
#include "plain_solver.h"
#include "support.h"

#include "mancala/solver/solver.h"

enum { MIB = 1 << 20 };

/* Only so that a loop that would never end fails its test. */
enum { TOO_MANY_CALLS = 100000 };

/* A time limit that is over before the first step. */
static const double instant = 1e-12;

static bounds solve(mancala_solver *solver, const mancala_game *game, size_t memory, double seconds)
{
    boardgames_options *options = options_of(memory, seconds, 0);
    mancala_solution *line = NULL;
    assert_ok(mancala_solver_solve(&line, solver, game, options));
    const bounds found = {mancala_solution_lower_bound(line), mancala_solution_length(line)};
    mancala_solution_free(line);
    boardgames_options_free(options);
    return found;
}

/* Asks about each game in turn, one step a call, until neither can go on. Returns the calls. */
static int solve_by_turns(mancala_game *const games[2], bounds found[2], size_t memory)
{
    mancala_solver *solver = new_solver();
    int calls = 0;
    for (bool is_working = true; is_working;) {
        is_working = false;
        for (int i = 0; i < 2; i++) {
            found[i] = solve(solver, games[i], memory, instant);
            is_working = is_working || mancala_solver_can_go_on(solver);
            calls++;
        }
        assert_true(calls < TOO_MANY_CALLS);
    }
    mancala_solver_free(solver);
    mancala_free(games[0]);
    mancala_free(games[1]);
    return calls;
}

TEST(par_and_a_hint_by_turns_are_both_proven)
{
    mancala_game *const games[] = {board_of("5,4,2,3,6,1,6,5,4,4"),
                                   board_of("0,5,3,4,7,2,6,5,4,4")};
    bounds found[2];
    solve_by_turns(games, found, 0);
    assert_true(found[0].least == found[0].most && found[1].least == found[1].most);
    assert_true(found[0].most <= found[1].most + 1);
}

TEST(a_loop_over_boards_that_cannot_be_proven_ends)
{
    static const size_t limits[] = {1, 4096, MIB};
    for (int i = 0; i < COUNT(limits); i++) {
        mancala_game *const games[] = {board_of("9,9,9,9,9,9,9,9,9"), board_of("20,20,20,20,20,9")};
        bounds found[2];
        assert_true(solve_by_turns(games, found, limits[i]) > 2);
        assert_true(found[0].least < found[0].most && found[1].least < found[1].most);
    }
}

TEST(a_new_position_gets_the_search_at_once_and_a_solved_one_leaves_it)
{
    mancala_solver *solver = new_solver();
    mancala_game *solved = board_of("3,0,4,0,2");
    mancala_game *games[] = {board_of("9,9,9,9,9,9,9,9,9"), board_of("9,9,9,9,9,9,9,9,8"),
                             board_of("9,9,9,9,9,9,9,9,7")};
    solve(solver, solved, 0, 0);
    for (int call = 0; call < 41; call++)
        solve(solver, games[call % 2], 0, instant);
    solve(solver, games[2], 0, instant);
    assert_int_equal(solver->search.position->stones, 79);
    assert_int_equal(solve(solver, solved, 0, instant).least, 11);
    assert_int_equal(solver->search.position->stones, 79);
    for (int i = 0; i < COUNT(games); i++)
        mancala_free(games[i]);
    mancala_free(solved);
    mancala_solver_free(solver);
}

/* The stones that the solver's endings allow, once it has worked on this board. */
static int endings_after(mancala_solver *solver, const char *board, size_t memory)
{
    mancala_game *game = board_of(board);
    solve(solver, game, memory, 0);
    mancala_free(game);
    return solver->endings.stones;
}

TEST(the_endings_are_kept_until_a_board_needs_others)
{
    mancala_solver *solver = new_solver();
    assert_int_equal(endings_after(solver, "4,4,4,4,4,4,4,4", 0), 32);
    const size_t held = solver->endings.backward.set.count;
    assert_int_equal(endings_after(solver, "7,1,4,3,4,2,4,4", 0), 32);
    assert_true(solver->endings.backward.set.count >= held);
    assert_int_equal(endings_after(solver, "5,4,4,4,4,4,4,4", 0), 33);
    assert_int_equal(endings_after(solver, "3,1,2,2,3,1,2,2", 0), 16);
    assert_int_equal(endings_after(solver, "3,1,2,2,3,1,2", 0), 14);

    assert_int_equal(endings_after(solver, "20,20,20,20", 0), 80);
    assert_int_equal(endings_after(solver, "20,20,0,0", 0), 80);
    assert_int_equal(endings_after(solver, "20,19,0,0", 0), 39);

    /* With about one stone to a bucket, the weights change faster than the stones. */
    assert_int_equal(endings_after(solver, "2,1,2,1,2,1,2,1,2,1,2,1", 0), 18);
    assert_int_equal(endings_after(solver, "2,0,2,0,2,0,2,0,2,0,2,0", 0), 12);
    mancala_solver_free(solver);
}

TEST(stepping_back_through_a_game_seldom_starts_the_endings_again)
{
    mancala_solver *solver = new_solver();
    mancala_game *game = board_of("4,4,4,4,4,4,4,4");
    for (int turn = 0; !mancala_is_over(game); turn++)
        assert_ok(mancala_move(game, turn % 8));
    int starts = 0;
    while (mancala_undo(game) == BOARDGAMES_OK) {
        const int stones = solver->endings.stones;
        solve(solver, game, 0, 0);
        starts += solver->endings.stones != stones;
    }
    assert_int_equal(solver->endings.stones, 32);
    assert_true(starts <= 8);
    mancala_free(game);
    mancala_solver_free(solver);
}

TEST(a_board_is_given_up_only_with_endings_of_its_own_size)
{
    mancala_solver *solver = new_solver();
    assert_int_equal(endings_after(solver, "4,4,4,4,4,4,4,4,4,4,4,4", MIB), 48);
    assert_int_equal(endings_after(solver, "9,1,4,4,4,4,4,4,4,4,4,1", MIB), 47);
    mancala_solver_free(solver);
}

TEST(a_probe_is_given_up_only_with_full_endings_of_its_own_size)
{
    mancala_game *game = board_of("4,4,4,4,4,4,4,3");
    int refused = 0;
    int restarted = 0;
    for (size_t memory = MIB / 2; memory < (size_t)2 * MIB; memory += memory / 16) {
        mancala_solver *solver = new_solver();
        boardgames_options *options = options_of(memory, 0, 0);
        endings_after(solver, "4,4,4,4,4,4,4,4", memory);
        const int stones_for_proof = endings_after(solver, "4,4,4,4,4,4,4,3", memory);
        if (mancala_solver_difficulty(&(double){0}, solver, game, options) != BOARDGAMES_OK) {
            assert_true(solver->endings.stones == 31 && solver->endings.backward.is_full);
            assert_ok(mancala_solver_difficulty(&(double){0}, solver, game, NULL));
            refused++;
        }
        restarted += stones_for_proof == 32 && solver->endings.stones == 31;
        boardgames_options_free(options);
        mancala_solver_free(solver);
    }
    assert_true(refused > 0 && restarted > 0);
    mancala_free(game);
}

static text state_of(const boardgames_rng *rng)
{
    text state;
    boardgames_rng_save(rng, state.chars, TEXT_SIZE);
    return state;
}

/* Describes the hard deal of 6 x 24, or gives no text if the call stopped short. */
static text deal_within(mancala_solver *solver, boardgames_rng *rng, double seconds)
{
    boardgames_options *options = options_of(0, seconds, 0);
    mancala_game *game = NULL;
    const boardgames_status status =
        mancala_solver_deal(&game, solver, 6, 24, MANCALA_HARD, rng, options);
    assert_int_equal(status, game ? BOARDGAMES_OK : BOARDGAMES_ERR_LIMIT);
    const text board = game ? describe_mancala(game) : (text){""};
    mancala_free(game);
    boardgames_options_free(options);
    return board;
}

static void assert_board(text board, const char *stones)
{
    mancala_game *expected = board_of(stones);
    assert_string_equal(board.chars, describe_mancala(expected).chars);
    mancala_free(expected);
}

/* The puzzles are those of puzzles.tsv. */
TEST(short_calls_deal_the_puzzle_of_their_own_seed)
{
    mancala_solver *solver = new_solver();
    boardgames_rng *rngs[] = {seeded(1), seeded(2), seeded(2)};
    for (int call = 0; call < 1000; call++)
        assert_string_equal(deal_within(solver, rngs[0], instant).chars, "");
    assert_true(solver->grading.graded > 0);

    text board = deal_within(solver, rngs[1], instant);
    for (int call = 0; mancala_solver_can_go_on(solver); call++) {
        assert_true(call < TOO_MANY_CALLS);
        assert_string_equal(state_of(rngs[1]).chars, state_of(rngs[2]).chars);
        board = deal_within(solver, rngs[1], instant);
    }
    assert_board(board, "2,7,2,6,4,3");
    assert_board(deal_within(solver, rngs[0], 0), "3,6,3,5,5,2");

    for (int draw = 0; draw < MANCALA_DEALS * 24; draw++)
        random_below(rngs[2], 6);
    assert_string_equal(state_of(rngs[1]).chars, state_of(rngs[2]).chars);
    for (int i = 0; i < COUNT(rngs); i++)
        boardgames_rng_free(rngs[i]);
    mancala_solver_free(solver);
}

static bool always_cancel(void *context, double fraction)
{
    (void)context;
    (void)fraction;
    return false;
}

static boardgames_status ask(int question, mancala_solver *solver, const mancala_game *game,
                             boardgames_rng *rng, const boardgames_options *options)
{
    if (question == 0)
        return mancala_solver_move_cost(&(int){0}, &(int){0}, solver, game, 0, options);
    if (question == 1)
        return mancala_solver_difficulty(&(double){0}, solver, game, options);
    mancala_solution *line = NULL;
    mancala_game *deal = NULL;
    const boardgames_status status =
        question == 2 ? mancala_solver_solve(&line, solver, game, options)
                      : mancala_solver_deal(&deal, solver, 3, 5, MANCALA_HARD, rng, options);
    mancala_solution_free(line);
    mancala_free(deal);
    return status;
}

/* Gives the calls that were cancelled. */
static int cancels_before_success(int question, const char *board)
{
    mancala_game *game = board_of(board);
    mancala_solver *solver = new_solver();
    boardgames_rng *rngs[] = {seeded(1), seeded(1)};
    boardgames_options *options = options_of(0, 0, 0);
    assert_ok(boardgames_options_set_progress(options, always_cancel, NULL));
    int cancels = 0;
    while (ask(question, solver, game, rngs[0], options) == BOARDGAMES_ERR_CANCELLED)
        assert_true(mancala_solver_can_go_on(solver) && cancels++ < TOO_MANY_CALLS);
    assert_ok(ask(question, solver, game, rngs[1], options));
    assert_false(mancala_solver_can_go_on(solver));
    boardgames_options_free(options);
    boardgames_rng_free(rngs[0]);
    boardgames_rng_free(rngs[1]);
    mancala_solver_free(solver);
    mancala_free(game);
    return cancels;
}

TEST(a_loop_that_always_cancels_ends_in_success)
{
    for (int question = 0; question < 4; question++) {
        cancels_before_success(question, "3,1");
        assert_true(cancels_before_success(question, "3,0,4,0,2") > 0);
    }
}

static uint32_t draw_from(void *context, uint32_t bound)
{
    boardgames_rng *const *source = context;
    return (uint32_t)random_below(*source, (int)bound);
}

TEST(a_callback_generator_gives_no_promise_to_go_on)
{
    mancala_solver *solver = new_solver();
    boardgames_rng *source = seeded(1);
    boardgames_rng *rng = NULL;
    assert_ok(boardgames_rng_new_from_callback(&rng, draw_from, &source));
    assert_board(deal_within(solver, rng, 0), "3,6,3,5,5,2");

    /* Its owner can put it back, and then the grades that are remembered by board serve. */
    text board = {""};
    for (int call = 0; board.chars[0] == '\0'; call++) {
        assert_true(call < TOO_MANY_CALLS);
        boardgames_rng_free(source);
        source = seeded(2);
        board = deal_within(solver, rng, instant);
        assert_false(mancala_solver_can_go_on(solver));
    }
    assert_board(board, "2,7,2,6,4,3");
    boardgames_rng_free(rng);
    boardgames_rng_free(source);
    mancala_solver_free(solver);
}

TEST(the_progress_of_a_grade_moves_through_its_share)
{
    mancala_solver *solver = new_solver();
    mancala_game *game = board_of("4,4,4,4,4,4,4,4");
    boardgames_options *options = options_of(0, instant, 0);
    double last = 0.5;
    int rises = 0;
    do {
        boardgames_job job;
        boardgames_job_start(&job, options);
        mancala_solver_grade(&(double){0}, solver, game, &job, (mancala_share){0.5, 0.25});
        assert_true(job.fraction >= 0.5 && job.fraction <= 0.75);
        rises += job.fraction > last;
        last = fmax(last, job.fraction);
    } while (mancala_solver_can_go_on(solver));
    assert_true(rises > 30 && last > 0.7);
    boardgames_options_free(options);
    mancala_free(game);
    mancala_solver_free(solver);
}

/* The log itself checks that no report is below the one before. */
TEST(the_progress_of_a_deal_goes_on_from_call_to_call)
{
    mancala_solver *solver = new_solver();
    boardgames_options *options = options_of(0, instant, 0);
    for (uint64_t seed = 1; seed <= 2; seed++) {
        boardgames_rng *rng = seeded(seed);
        mancala_game *game = NULL;
        progress_log log = {0};
        watch_progress(options, &log);
        int rises = 0;
        double last = 0;
        while (mancala_solver_deal(&game, solver, 6, 24, MANCALA_HARD, rng, options) !=
               BOARDGAMES_OK) {
            assert_true(mancala_solver_can_go_on(solver));
            rises += log.last > last;
            last = log.last;
        }
        assert_true(rises > 2 * MANCALA_DEALS && last > 0.9 && log.last == 1);
        mancala_free(game);
        boardgames_rng_free(rng);
    }
    boardgames_options_free(options);
    mancala_solver_free(solver);
}

static void leave_unfinished(mancala_solver *solver)
{
    mancala_game *game = board_of("9,9,9,9,9,9,9,9,9");
    solve(solver, game, 0, instant);
    assert_true(mancala_solver_can_go_on(solver));
    mancala_free(game);
}

TEST(a_refused_call_cannot_go_on)
{
    mancala_solver *solver = new_solver();
    assert_false(mancala_solver_can_go_on(NULL));
    assert_false(mancala_solver_can_go_on(solver));
    leave_unfinished(solver);
    assert_fails(mancala_solver_solve(NULL, solver, NULL, NULL), ARGUMENT);
    assert_false(mancala_solver_can_go_on(solver));
    leave_unfinished(solver);
    assert_fails(mancala_solver_move_cost(NULL, NULL, solver, NULL, 0, NULL), ARGUMENT);
    assert_false(mancala_solver_can_go_on(solver));
    leave_unfinished(solver);
    assert_fails(mancala_solver_difficulty(NULL, solver, NULL, NULL), ARGUMENT);
    assert_false(mancala_solver_can_go_on(solver));
    leave_unfinished(solver);
    assert_fails(mancala_solver_deal(NULL, solver, 5, 9, MANCALA_EASY, NULL, NULL), ARGUMENT);
    assert_false(mancala_solver_can_go_on(solver));
    mancala_solver_free(solver);
}

TEST(sixty_four_wide_boards_by_turns_all_finish)
{
    enum { POSITIONS = 64 };
    mancala_solver *solver = new_solver();
    mancala_game *games[POSITIONS];
    for (int i = 0; i < POSITIONS; i++) {
        const int buckets = MANCALA_MAX_BUCKETS - i;
        int board[MANCALA_MAX_BUCKETS] = {0};
        for (int distance = 1; distance <= 4; distance++) /* so that a proof is quick */
            board[buckets - distance] = 1;
        assert_ok(mancala_new_from_board(&games[i], board, buckets));
    }
    int calls = 0;
    for (int open = POSITIONS; open > 0;) {
        open = 0;
        for (int i = 0; i < POSITIONS; i++) {
            solve(solver, games[i], 0, instant);
            open += mancala_solver_can_go_on(solver);
            assert_true(calls++ < TOO_MANY_CALLS);
        }
    }
    assert_true(calls > 4 * POSITIONS);
    for (int i = 0; i < POSITIONS; i++)
        mancala_free(games[i]);
    mancala_solver_free(solver);
}

TEST(the_best_known_line_needs_no_search_and_disturbs_none)
{
    mancala_solver *solver = new_solver();
    mancala_game *game = board_of("9,9,9,9,9,9,9,9,9");
    mancala_game *other = board_of("3,0,4,0,2");
    const bounds first = best_known(solver, game);
    assert_null(solver->search.position);
    assert_false(mancala_solver_can_go_on(solver));

    bounds latest = first;
    for (int call = 0; call < 50; call++)
        latest = solve(solver, game, (size_t)4 * MIB, instant);
    assert_true(latest.least > first.least && latest.most < first.most);
    const size_t endings = solver->endings.backward.set.count;
    const bounds of_other = best_known(solver, other);
    const bounds known = best_known(solver, game);
    assert_true(of_other.least < of_other.most);
    assert_true(known.least == latest.least && known.most == latest.most);
    assert_true(endings > 0 && solver->endings.backward.set.count == endings);
    assert_true(solver->search.steps == 50 && mancala_solver_can_go_on(solver));

    mancala_solution *line = NULL;
    assert_fails(mancala_solver_best_known(NULL, solver, game), ARGUMENT);
    assert_fails_and_clears(line, mancala_solver_best_known(&line, NULL, game), ARGUMENT);
    assert_fails_and_clears(line, mancala_solver_best_known(&line, solver, NULL), ARGUMENT);
    mancala_free(other);
    mancala_free(game);
    mancala_solver_free(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(par_and_a_hint_by_turns_are_both_proven),
        cmocka_unit_test(a_loop_over_boards_that_cannot_be_proven_ends),
        cmocka_unit_test(a_new_position_gets_the_search_at_once_and_a_solved_one_leaves_it),
        cmocka_unit_test(the_endings_are_kept_until_a_board_needs_others),
        cmocka_unit_test(stepping_back_through_a_game_seldom_starts_the_endings_again),
        cmocka_unit_test(a_board_is_given_up_only_with_endings_of_its_own_size),
        cmocka_unit_test(a_probe_is_given_up_only_with_full_endings_of_its_own_size),
        cmocka_unit_test(short_calls_deal_the_puzzle_of_their_own_seed),
        cmocka_unit_test(a_loop_that_always_cancels_ends_in_success),
        cmocka_unit_test(a_callback_generator_gives_no_promise_to_go_on),
        cmocka_unit_test(the_progress_of_a_grade_moves_through_its_share),
        cmocka_unit_test(the_progress_of_a_deal_goes_on_from_call_to_call),
        cmocka_unit_test(a_refused_call_cannot_go_on),
        cmocka_unit_test(sixty_four_wide_boards_by_turns_all_finish),
        cmocka_unit_test(the_best_known_line_needs_no_search_and_disturbs_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
