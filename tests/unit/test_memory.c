#include "heap.h"
#include "support.h"

#include "core/min_max.h"
#include "core/platform.h"

/*
 * Fails each allocation of `call` in turn, until it succeeds. Every failure must be reported, leak
 * nothing and leave `unchanged` true.
 */
#define fail_each_allocation(call, unchanged)                         \
    for (long turn = 1, done = 0; !done; turn++) {                    \
        const size_t bytes = arm(turn);                               \
        done = survived(call, turn);                                  \
        assert_true(done || (heap()->bytes == bytes && (unchanged))); \
    }

static size_t arm(long turn)
{
    heap()->allocations = 0;
    heap()->fail_at = turn;
    return heap()->bytes;
}

static bool survived(boardgames_status status, long turn)
{
    const bool was_refused = heap()->allocations >= turn;
    heap()->fail_at = 0;
    assert_int_equal(status, was_refused ? BOARDGAMES_ERR_MEMORY : BOARDGAMES_OK);
    return !was_refused;
}

static bool is_same(text one, text other)
{
    return strcmp(one.chars, other.chars) == 0;
}

TEST(generators_and_options_survive)
{
    const text save = read_data("saves/rng-1.txt");
    boardgames_rng *rngs[4];
    boardgames_options *options = NULL;
    fail_each_allocation(boardgames_rng_new(&rngs[0], 1), !rngs[0]);
    fail_each_allocation(boardgames_rng_new_from_callback(&rngs[1], draw_constant, NULL), !rngs[1]);
    fail_each_allocation(boardgames_rng_load(&rngs[2], save.chars, strlen(save.chars)), !rngs[2]);
    fail_each_allocation(boardgames_rng_clone(&rngs[3], rngs[0]), !rngs[3]);
    fail_each_allocation(boardgames_options_new(&options), !options);
    assert_true(heap()->bytes > 0);
    for (int i = 0; i < COUNT(rngs); i++)
        boardgames_rng_free(rngs[i]);
    boardgames_options_free(options);
    assert_int_equal(heap()->bytes, 0);
}

TEST(mancala_survives)
{
    boardgames_rng *rng = seeded(1);
    mancala_game *games[4];
    fail_each_allocation(mancala_new(&games[0], 5, 9, rng), !games[0]);
    fail_each_allocation(mancala_new_from_board(&games[1], (const int[]){900, 900}, 2), !games[1]);
    for (int i = 0; i < 70; i++) {
        const text before = describe_mancala(games[1]);
        fail_each_allocation(mancala_move(games[1], 0),
                             is_same(describe_mancala(games[1]), before));
    }
    fail_each_allocation(mancala_clone(&games[2], games[1]), !games[2]);

    text save;
    arm(0);
    mancala_format(games[1], save.chars, TEXT_SIZE);
    const size_t length = mancala_save(games[1], save.chars, TEXT_SIZE);
    assert_ok(mancala_undo(games[1]));
    assert_int_equal(heap()->allocations, 0);
    fail_each_allocation(mancala_load(&games[3], save.chars, length), !games[3]);

    for (int i = 0; i < COUNT(games); i++)
        mancala_free(games[i]);
    boardgames_rng_free(rng);
    assert_int_equal(heap()->bytes, 0);
}

TEST(lcr_survives_and_doubles_its_room)
{
    lcr_game *games[3];
    fail_each_allocation(lcr_game_new(&games[0]), !games[0]);
    for (int players = 0; players < 20; players++) {
        const text before = describe_lcr(games[0]);
        /* One of its two arrays may stay grown, so leaks show only once the game is freed. */
        for (long turn = 1; arm(turn), !survived(lcr_game_add_player(games[0], "Ann"), turn);
             turn++)
            assert_true(is_same(describe_lcr(games[0]), before));
        const bool is_full = players == 0 || players == 4 || players == 8 || players == 16;
        assert_int_equal(heap()->allocations, is_full ? 3 : 1);
    }
    fail_each_allocation(lcr_game_clone(&games[1], games[0]), !games[1]);

    text save;
    arm(0);
    assert_ok(lcr_game_apply_roll(games[0], "LCR"));
    assert_ok(lcr_game_apply_roll(games[0], "ddd"));
    assert_ok(lcr_game_undo(games[0]));
    lcr_game_format_turn(games[0], save.chars, TEXT_SIZE);
    const size_t length = lcr_game_save(games[0], save.chars, TEXT_SIZE);
    assert_int_equal(heap()->allocations, 0);
    fail_each_allocation(lcr_game_load(&games[2], save.chars, length), !games[2]);

    for (int i = 0; i < COUNT(games); i++)
        lcr_game_free(games[i]);
    assert_int_equal(heap()->bytes, 0);
}

/* A solver keeps its work after a failure, so leaks show only once it is freed. */
static boardgames_status solve_afresh(mancala_solution **out, const mancala_game *game,
                                      const boardgames_options *options)
{
    mancala_solver *solver = NULL;
    boardgames_status status = mancala_solver_new(&solver);
    if (status == BOARDGAMES_OK)
        status = mancala_solver_solve(out, solver, game, options);
    mancala_solver_free(solver);
    return status;
}

TEST(the_solver_survives_and_recovers)
{
    mancala_game *game = board_of("5,5,5,4,4,2,2,5");
    mancala_solution *solution = NULL;
    fail_each_allocation(solve_afresh(&solution, game, NULL), !solution);
    const long allocations = heap()->allocations;
    assert_true(allocations > 18);

    for (long turn = 1; turn < allocations; turn++) {
        mancala_solver *solver = NULL;
        mancala_solution_free(solution);
        assert_ok(mancala_solver_new(&solver));
        arm(turn);
        assert_false(survived(mancala_solver_solve(&solution, solver, game, NULL), turn));
        assert_ok(mancala_solver_solve(&solution, solver, game, NULL));
        assert_int_equal(mancala_solution_lower_bound(solution), 33);
        assert_wins(game, solution);
        mancala_solver_free(solver);
    }
    mancala_solution_free(solution);
    mancala_free(game);
    assert_int_equal(heap()->bytes, 0);
}

TEST(the_odds_survive)
{
    lcr_game *game = table_of(3, 3);
    lcr_odds *odds[4];
    fail_each_allocation(lcr_odds_compute(&odds[0], game, 1, NULL), !odds[0]);
    fail_each_allocation(lcr_odds_exact(&odds[1], game, NULL), !odds[1]);
    fail_each_allocation(lcr_odds_simulate(&odds[2], game, 100, 1, NULL), !odds[2]);
    assert_ok(lcr_game_apply_roll(game, "CCC"));
    assert_ok(lcr_game_apply_roll(game, "CCC"));
    fail_each_allocation(lcr_odds_simulate(&odds[3], game, 100, 1, NULL), !odds[3]);
    for (int i = 0; i < COUNT(odds); i++)
        lcr_odds_free(odds[i]);
    lcr_game_free(game);
    assert_int_equal(heap()->bytes, 0);
}

TEST(the_solver_stays_within_its_memory_limit)
{
    static const char *const boards[] = {"900,700", "300,200,100", "9,9,9,9,9,9,9,9",
                                         "2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2"};
    for (int i = 0; i < COUNT(boards); i++) {
        mancala_game *game = board_of(boards[i]);
        for (size_t limit = 100000; limit < 10000000; limit *= 4) {
            boardgames_options *options = options_of(limit, 0, 1 + i);
            mancala_solution *solution = NULL;
            heap()->peak_bytes = 0;
            assert_ok(solve_afresh(&solution, game, options));
            assert_true(heap()->peak_bytes - heap()->bytes <= limit); /* the rest is still held */
            mancala_solution_free(solution);
            boardgames_options_free(options);
        }
        mancala_free(game);
    }
}

TEST(the_odds_stay_within_their_memory_limit)
{
    lcr_game *game = table_of(4, 3);
    int refused = 0;
    int solved = 0;
    for (size_t limit = 100; limit < 400000; limit += limit / 4) {
        boardgames_options *options = options_of(limit, 0, 8);
        for (int is_exact = 0; is_exact <= 1; is_exact++) {
            lcr_odds *odds = NULL;
            heap()->peak_bytes = heap()->bytes;
            const boardgames_status status =
                is_exact ? lcr_odds_exact(&odds, game, options)
                         : lcr_odds_simulate(&odds, game, 50000, 1, options);
            assert_true(!odds || heap()->peak_bytes - heap()->bytes <= limit);
            refused += status == BOARDGAMES_ERR_LIMIT;
            solved += is_exact && status == BOARDGAMES_OK;
            lcr_odds_free(odds);
        }
        boardgames_options_free(options);
    }
    assert_true(refused > 0 && solved > 0);
    lcr_game_free(game);
}

/* With more, a time limit would find too many batches half done for a fair sample. */
TEST(the_odds_take_a_thread_for_each_core_and_no_more)
{
    lcr_game *game = with_rules(table_of(2, 1), LCR_RULE_WILD);
    boardgames_options *options = options_of(0, 0, 200);
    lcr_odds *odds = NULL;
    heap()->threads = 0;
    assert_ok(lcr_odds_simulate(&odds, game, 500000, 1, options));
    assert_int_equal(heap()->threads + 1, boardgames_min(boardgames_core_count(), 200));
    lcr_odds_free(odds);
    boardgames_options_free(options);
    lcr_game_free(game);
}

TEST(a_job_finishes_when_threads_are_refused)
{
    mancala_game *game = board_of("6,4,6,7,6,9,7,3");
    boardgames_options *options = options_of(0, 0, 4);
    mancala_solution *solution = NULL;
    *heap() = (heap_state){.bytes = heap()->bytes, .refuse_threads = true};
    assert_ok(solve_afresh(&solution, game, options));
    heap()->refuse_threads = false;
#ifdef BOARDGAMES_NO_THREADS
    assert_int_equal(heap()->threads, 0);
#else
    assert_true(heap()->threads > 0);
#endif
    assert_int_equal(mancala_solution_lower_bound(solution), 43);
    mancala_solution_free(solution);
    boardgames_options_free(options);
    mancala_free(game);
}

TEST(a_solver_gives_memory_back_when_its_limit_is_lowered)
{
    mancala_game *game = board_of("9,9,9,9,9,9,9,9,9");
    mancala_solver *solver = NULL;
    const size_t held_before = heap()->bytes;
    assert_ok(mancala_solver_new(&solver));
    for (size_t limit = 2000000; limit > 100000; limit /= 4) {
        boardgames_options *options = options_of(limit, 0, 1);
        mancala_solution *solution = NULL;
        assert_ok(mancala_solver_solve(&solution, solver, game, options));
        mancala_solution_free(solution);
        boardgames_options_free(options);
        assert_true(heap()->bytes - held_before <= limit);
    }
    mancala_solver_free(solver);
    mancala_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(generators_and_options_survive),
        cmocka_unit_test(mancala_survives),
        cmocka_unit_test(lcr_survives_and_doubles_its_room),
        cmocka_unit_test(the_solver_survives_and_recovers),
        cmocka_unit_test(the_odds_survive),
        cmocka_unit_test(the_solver_stays_within_its_memory_limit),
        cmocka_unit_test(the_odds_stay_within_their_memory_limit),
        cmocka_unit_test(the_odds_take_a_thread_for_each_core_and_no_more),
        cmocka_unit_test(a_job_finishes_when_threads_are_refused),
        cmocka_unit_test(a_solver_gives_memory_back_when_its_limit_is_lowered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
