/* How good the beam's lines are, and what they cost, in counts of work and not in time. */
#include "support.h"

#include "mancala/game.h"
#include "mancala/solver/search.h"

/* The caller frees its `best`. */
static mancala_position position_of_game(const mancala_game *game)
{
    static mancala_cost unused_costs[MANCALA_MAX_BUCKETS];
    return (mancala_position){.buckets = game->buckets,
                              .costs = unused_costs,
                              .stones = game->total,
                              .board = game->stones,
                              .best = mancala_sweep(game->stones, game->buckets, game->total)};
}

typedef struct beam_total {
    int moves;
    int thousands_of_work;
} beam_total;

/* Lets the beam go as far as it can in 128 KiB, on each of so many deals. */
static beam_total beam_on_deals(int buckets, int stones, int deals)
{
    boardgames_rng *rng = seeded(1);
    beam_total total = {0};
    for (int i = 0; i < deals; i++) {
        mancala_game *game = NULL;
        assert_ok(mancala_new(&game, buckets, stones, rng));
        mancala_position position = position_of_game(game);
        mancala_beam beam = {0};
        while (!beam.is_done)
            assert_ok(mancala_beam_step(&beam, &position, 1 << 17, &(mancala_endings){0}));
        assert_wins(game, position.best);
        total.moves += position.best->length;
        total.thousands_of_work += (int)(beam.work / 1000);
        free(position.best);
        mancala_free(game);
    }
    boardgames_rng_free(rng);
    return total;
}

/* Each limit is a little above what the beam gives, and below what it would without the idea. */
TEST(at_full_size_it_ranks_by_the_run_home_and_stops_after_the_opening)
{
    const beam_total total = beam_on_deals(12, 48, 60);
    assert_true(total.moves <= 3183);
    assert_true(total.thousands_of_work <= 20000);
}

TEST(on_a_deep_board_it_builds_piles_before_it_runs_home)
{
    assert_true(beam_on_deals(13, 70, 20).moves <= 1478);
}

TEST(on_a_sparse_board_it_tries_extra_moves)
{
    assert_true(beam_on_deals(20, 40, 40).moves <= 2204);
}

/* The length of the best line that the beam finds in so much memory, given one to beat. */
static int beam_with(mancala_endings *endings, const char *text, int to_beat, size_t memory)
{
    mancala_game *game = board_of(text);
    mancala_position start = position_of_game(game);
    mancala_offer_line(&start, to_beat);
    mancala_beam beam = {0};
    while (!beam.is_done)
        assert_ok(mancala_beam_step(&beam, &start, memory, endings));
    const int length = start.best->length;
    assert_wins(game, start.best);
    free(start.best);
    mancala_free(game);
    return length;
}

static int beam_alone(const char *text, int to_beat, size_t memory)
{
    return beam_with(&(mancala_endings){0}, text, to_beat, memory);
}

TEST(a_narrow_beam_gains_by_the_endings)
{
    mancala_endings endings = {0};
    mancala_endings_start(&endings, 5, 40, 1 << 20);
    while (!endings.backward.is_full)
        assert_ok(mancala_endings_grow(&endings));
    assert_true(beam_with(&endings, "5,8,14,5,8", 99, 1 << 12) <
                beam_alone("5,8,14,5,8", 99, 1 << 12));
    mancala_endings_release(&endings);
}

TEST(the_beam_alone_gains_even_a_single_move)
{
    assert_int_equal(beam_alone("3,0,4,0,2", 12, 1 << 18), 11);
}

/* The fewest are those of wide-boards.tsv. */
TEST(a_narrow_beam_is_near_the_fewest_moves_on_wide_boards)
{
    assert_int_equal(beam_alone("3,3,3,3,3,3,3,3,3,3,3,3", 99, 1 << 16), 43);
    assert_int_equal(beam_alone("4,0,2,3,1,1,1,1,5,1,2,2,2,3", 99, 1 << 16), 38);
    assert_true(beam_alone("3,1,1,8,5,6,3,4,4,5,5,3", 99, 1 << 16) <= 52 + 1);
}

/* The rules of thumb need about 500 moves, and so does a beam that leaves one of the piles. */
TEST(the_beam_does_not_hoard_a_tall_pile)
{
    assert_true(beam_alone("500,0,0,0,0,0,0,0,500,0,0,0,0,0,0,0", 999, 1 << 18) < 400);
}

/* The beam's work over the proof's, once the proof has ended or done a fair amount. */
static double share_of_beam(const char *board)
{
    mancala_game *game = board_of(board);
    mancala_position position = position_of_game(game);
    mancala_endings endings = {0};
    mancala_search search = {0};
    mancala_search_start(&search, &position, &endings, game->total, 1 << 28);
    while (mancala_gap(&position) > 0 && endings.work + endings.served < 200000)
        assert_ok(mancala_search_step(&search));
    const double share = (double)search.beam.work / (double)(endings.work + endings.served);
    mancala_search_release(&search);
    mancala_endings_release(&endings);
    free(position.best);
    mancala_free(game);
    return share;
}

TEST(it_goes_first_only_while_the_proof_is_far_from_its_end)
{
    assert_true(share_of_beam("4,4,4,4,4,4,4,4,4,4,4,4") > 1);
    assert_true(share_of_beam("6,4,6,7,6,9,7,3") < 1);
    assert_true(share_of_beam("22,31,24,23") < 0.25);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_full_size_it_ranks_by_the_run_home_and_stops_after_the_opening),
        cmocka_unit_test(on_a_deep_board_it_builds_piles_before_it_runs_home),
        cmocka_unit_test(on_a_sparse_board_it_tries_extra_moves),
        cmocka_unit_test(a_narrow_beam_gains_by_the_endings),
        cmocka_unit_test(the_beam_alone_gains_even_a_single_move),
        cmocka_unit_test(a_narrow_beam_is_near_the_fewest_moves_on_wide_boards),
        cmocka_unit_test(the_beam_does_not_hoard_a_tall_pile),
        cmocka_unit_test(it_goes_first_only_while_the_proof_is_far_from_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
