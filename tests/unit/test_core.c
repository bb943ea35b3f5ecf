#include "support.h"

#include "core/job.h"
#include "core/writer.h"

#include <limits.h>

TEST(each_status_has_its_own_message)
{
    /* One past the last gives the message for an unknown status. */
    for (int one = BOARDGAMES_OK; one <= BOARDGAMES_ERR_CANCELLED + 1; one++)
        for (int other = BOARDGAMES_OK; other < one; other++)
            assert_string_not_equal(boardgames_status_message(one),
                                    boardgames_status_message(other));
}

TEST(the_version_matches_the_build)
{
    assert_string_equal(boardgames_version(), PROJECT_VERSION);
}

TEST(seeds_give_the_known_draws)
{
    text table = read_data("rng-draws.tsv");
    int rows = 0;
    strtok(table.chars, "\n");
    for (char *row; (row = strtok(NULL, "\n")) != NULL; rows++) {
        boardgames_rng *rng = seeded(strtoull(row, &row, 10));
        const uint32_t bound = (uint32_t)strtoul(row, &row, 10);
        double draws[12];
        assert_int_equal(read_numbers(row, draws), COUNT(draws));
        for (int i = 0; i < COUNT(draws); i++) {
            uint32_t value = 0;
            assert_ok(boardgames_rng_draw(rng, bound, &value));
            assert_int_equal(value, (uint32_t)draws[i]);
        }
        boardgames_rng_free(rng);
    }
    assert_int_equal(rows, 12);
}

TEST(a_callback_must_stay_below_the_bound)
{
    uint32_t constant = 5;
    uint32_t value = 0;
    boardgames_rng *rng = NULL;
    assert_ok(boardgames_rng_new_from_callback(&rng, draw_constant, &constant));
    assert_fails(boardgames_rng_draw(rng, 5, &value), RNG);
    assert_int_equal(value, 0);
    assert_ok(boardgames_rng_draw(rng, 6, &value));
    assert_int_equal(value, 5);
    assert_int_equal(boardgames_rng_save(rng, NULL, 0), 0);
    boardgames_rng_free(rng);
}

TEST(a_fake_generator_cannot_hang_a_call)
{
    for (uint32_t constant = 0; constant <= 5; constant += 5) {
        boardgames_rng *rng = NULL;
        mancala_game *board = NULL;
        assert_ok(boardgames_rng_new_from_callback(&rng, draw_constant, &constant));
        assert_ok(mancala_new(&board, 6, 9, rng));
        assert_int_equal(mancala_stones(board, (int)constant), 9);

        lcr_game *game = table_of(3, 3);
        assert_ok(lcr_game_take_turn(game, rng));
        assert_string_equal(lcr_game_last_dice(game), constant == 0 ? "LLL" : "ddd");
        lcr_game_free(game);
        mancala_free(board);
        boardgames_rng_free(rng);
    }
}

TEST(system_seeds_differ)
{
    uint64_t one = 0;
    uint64_t other = 0;
    assert_ok(boardgames_system_seed(&one));
    assert_ok(boardgames_system_seed(&other));
    assert_true(one != other);
}

TEST(generators_refuse_nonsense)
{
    boardgames_rng *rng = seeded(1);
    uint32_t value = 0;
    assert_fails(boardgames_rng_draw(rng, 0, &value), ARGUMENT);
    assert_fails(boardgames_rng_draw(rng, 6, NULL), ARGUMENT);
    assert_fails(boardgames_rng_draw(NULL, 6, &value), ARGUMENT);
    boardgames_rng_free(rng);
    assert_fails(boardgames_rng_new(NULL, 1), ARGUMENT);
    assert_fails(boardgames_rng_new_from_callback(NULL, draw_constant, NULL), ARGUMENT);
    assert_fails_and_clears(rng, boardgames_rng_new_from_callback(&rng, NULL, NULL), ARGUMENT);
    assert_fails(boardgames_system_seed(NULL), ARGUMENT);
    boardgames_rng_free(NULL);
}

TEST(options_refuse_nonsense)
{
    boardgames_options *options = options_of(0, 0, 0);
    assert_fails(boardgames_options_set_memory_limit(options, 0), ARGUMENT);
    assert_fails(boardgames_options_set_time_limit(options, -1), ARGUMENT);
    assert_fails(boardgames_options_set_time_limit(options, NAN), ARGUMENT);
    assert_fails(boardgames_options_set_threads(options, -1), ARGUMENT);
    assert_ok(boardgames_options_set_progress(options, NULL, NULL));
    boardgames_options_free(options);

    assert_fails(boardgames_options_new(NULL), ARGUMENT);
    assert_fails(boardgames_options_set_memory_limit(NULL, 1), ARGUMENT);
    assert_fails(boardgames_options_set_time_limit(NULL, 1), ARGUMENT);
    assert_fails(boardgames_options_set_threads(NULL, 1), ARGUMENT);
    assert_fails(boardgames_options_set_progress(NULL, NULL, NULL), ARGUMENT);
    boardgames_options_free(NULL);
}

TEST(progress_never_goes_down_or_reaches_one_by_itself)
{
    static const double claimed[] = {0.5, 0.25, -1, NAN, 0.75, 7, 0.5};
    static const double reported[] = {0.5, 0.5, 0.5, 0.5, 0.75, 0.99, 0.99};
    progress_log log = {0};
    boardgames_options *options = options_of(0, 0, 1);
    watch_progress(options, &log);
    boardgames_job job;
    boardgames_job_start(&job, options);
    for (int i = 0; i < COUNT(claimed); i++) {
        boardgames_job_advance(&job, claimed[i]);
        job.next_report = 0; /* due at once */
        assert_ok(boardgames_job_poll(&job, BOARDGAMES_CALLER));
        assert_near(log.last, reported[i], 0);
    }
    boardgames_options_free(options);
}

TEST(the_writer_takes_any_text_and_any_number)
{
    static const int numbers[] = {0, 7, -1, INT_MAX, INT_MIN};
    for (int i = 0; i < COUNT(numbers); i++) {
        text written;
        text expected;
        boardgames_writer writer = boardgames_writer_start(written.chars, TEXT_SIZE);
        boardgames_write_int(&writer, "%zu ", numbers[i], " %s%");
        snprintf(expected.chars, TEXT_SIZE, "%%zu %d %%s%%", numbers[i]);
        assert_string_equal(written.chars, expected.chars);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_status_has_its_own_message),
        cmocka_unit_test(the_version_matches_the_build),
        cmocka_unit_test(seeds_give_the_known_draws),
        cmocka_unit_test(a_callback_must_stay_below_the_bound),
        cmocka_unit_test(a_fake_generator_cannot_hang_a_call),
        cmocka_unit_test(system_seeds_differ),
        cmocka_unit_test(generators_refuse_nonsense),
        cmocka_unit_test(options_refuse_nonsense),
        cmocka_unit_test(progress_never_goes_down_or_reaches_one_by_itself),
        cmocka_unit_test(the_writer_takes_any_text_and_any_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
