/* What a proof rests on, checked on every move of every small board. */
#include "plain_solver.h"
#include "support.h"

#include "mancala/game.h"
#include "mancala/solver/beam/beam.h"
#include "mancala/solver/memo.h"
#include "mancala/solver/proof/proof.h"
#include "mancala/sow.h"

enum { MOST_BUCKETS = 9 };

/* For each number of buckets, enough stones for several laps where that is affordable. */
static const int most_stones[MOST_BUCKETS + 1] = {0, 60, 50, 30, 20, 14, 11, 9, 8, 7};

typedef struct position {
    int buckets;
    int stones;
    int board[MOST_BUCKETS];
} position;

/* Steps through every board with at most so many stones, from the empty one. False at the end. */
static bool next_board(position *at, int most)
{
    for (int i = 0; i < at->buckets; i++) {
        if (at->stones < most) {
            at->board[i]++;
            at->stones++;
            return true;
        }
        at->stones -= at->board[i];
        at->board[i] = 0;
    }
    return false;
}

static mancala_floor *new_floor(int buckets, int stones, mancala_shape shape)
{
    const mancala_problem problem = {.buckets = buckets, .stones = stones};
    mancala_floor *floor = malloc(mancala_floor_bytes(&problem));
    mancala_floor_start(floor, &problem, shape);
    while (floor->known < stones)
        mancala_floor_extend(floor);
    return floor;
}

static int64_t floor_of(const mancala_floor *floor, const int *board, int stones)
{
    return mancala_floor_of(floor, stones, mancala_credit(&floor->weights, board, floor->buckets));
}

/* The most that any move lowers the floor. */
static int64_t steepest_move(const mancala_floor *floor)
{
    int64_t steepest = 0;
    for (position at = {.buckets = floor->buckets}; next_board(&at, floor->known);) {
        const int64_t before = floor_of(floor, at.board, at.stones);
        for (int from = 0; from < at.buckets; from++) {
            const int lifted = at.board[from];
            const int scored = mancala_sow(at.board, at.buckets, from);
            const int64_t drop = before - floor_of(floor, at.board, at.stones - scored);
            steepest = drop > steepest ? drop : steepest;
            mancala_unsow(at.board, at.buckets, from, lifted);
        }
    }
    return steepest;
}

static double random_weight(boardgames_rng *rng, double most)
{
    return random_below(rng, 4) == 0 ? 0 : most * random_below(rng, 1000) / 1000;
}

TEST(no_move_lowers_a_sound_floor_by_more_than_a_move)
{
    static const int empty[MOST_BUCKETS];
    boardgames_rng *rng = seeded(1);
    int sound = 0;
    int unsound = 0;
    for (int buckets = 1; buckets <= MOST_BUCKETS; buckets++) {
        const double area = buckets * buckets;
        for (int trial = 0; trial < 12; trial++) {
            const mancala_shape shape = {random_weight(rng, 1 / area), random_weight(rng, 5 / area),
                                         random_weight(rng, 1 / area), random_weight(rng, 1)};
            mancala_floor *floor = new_floor(buckets, most_stones[buckets], shape);
            assert_true(floor_of(floor, empty, 0) == 0);
            assert_int_equal(steepest_move(floor) <= MANCALA_MOVE_POINTS, floor->is_sound);
            *(floor->is_sound ? &sound : &unsound) += 1;
            free(floor);
        }
    }
    assert_true(sound > 50 && unsound > 10);
    boardgames_rng_free(rng);
}

TEST(a_fitted_floor_is_sound_and_as_steep_as_can_be)
{
    for (int buckets = 2; buckets <= MOST_BUCKETS; buckets++) {
        int board[MOST_BUCKETS] = {0};
        const mancala_problem problem = {buckets, most_stones[buckets], board, NULL};
        for (int i = 0; i < problem.stones; i++)
            board[i % buckets]++;
        mancala_fit fit = {0};
        while (!fit.is_done)
            assert_ok(mancala_fit_step(&fit, &problem));
        assert_true(steepest_move(fit.best) == MANCALA_MOVE_POINTS);
        assert_true(fit.first_floor == floor_of(fit.best, problem.board, problem.stones));
        assert_true(fit.first_floor >= buckets * MANCALA_MOVE_POINTS);
        free(fit.best);
        free(fit.trial);
    }
}

/* On a deep board there is time for one trial only, and a fallback would make a far poorer floor.
 */
TEST(the_first_shape_is_sound_on_deep_boards)
{
    for (int buckets = 3; buckets <= 6; buckets++) {
        static const int board[] = {300, 300, 300, 300, 300, 300};
        const mancala_problem problem = {buckets, 300 * buckets, board, NULL};
        mancala_fit fit = {0};
        while (fit.trials == 0)
            assert_ok(mancala_fit_step(&fit, &problem));
        assert_true(fit.first_floor > 0 && fit.best->shape.tall > 0);
        free(fit.best);
        free(fit.trial);
    }
}

TEST(the_floor_in_the_manual_is_right)
{
    mancala_floor *floor = new_floor(2, 4, (mancala_shape){.tall = 0.25, .right = 0.25});
    assert_true(floor->is_sound);
    const double bases[] = {0, 1.25, 2.25, 3, 3.5};
    for (int stones = 0; stones < COUNT(bases); stones++)
        assert_near((double)floor->bases[stones] / MANCALA_MOVE_POINTS, bases[stones], 0);
    free(floor);
}

/* Checks a listed neighbour against the board that the plain rule gives. */
static void assert_neighbour(const mancala_weights *weights, const mancala_packing *packing,
                             const int *board, const mancala_neighbour *move, int direction)
{
    const int buckets = packing->buckets;
    int plain[MOST_BUCKETS];
    memcpy(plain, board, sizeof plain);
    if (direction == MANCALA_BACKWARD)
        mancala_unsow(plain, buckets, move->bucket, move->lifted);
    assert_true(move->lifted > 0 && plain[move->bucket] == move->lifted);
    if (direction == MANCALA_FORWARD)
        mancala_sow(plain, buckets, move->bucket);

    uint64_t packed[2][MOST_BUCKETS];
    int unpacked[MOST_BUCKETS];
    mancala_pack(packing, board, packed[0]);
    mancala_packed_move(packing, packed[0], move, direction, packed[1]);
    mancala_unpack(packing, packed[1], unpacked);
    int stones = 0;
    for (int i = 0; i < buckets; i++) {
        assert_int_equal(unpacked[i], plain[i]);
        stones += plain[i];
    }
    assert_int_equal(move->stones, stones);
    assert_true(move->credit == mancala_credit(weights, plain, buckets));

    if (direction == MANCALA_BACKWARD) {
        mancala_sow(plain, buckets, move->bucket);
        assert_memory_equal(plain, board, sizeof plain);
    }
}

/* Checks every neighbour of the board in one direction, and that none is listed twice. */
static int count_neighbours(const mancala_floor *floor, const mancala_packing *packing,
                            const int *board, int direction)
{
    const mancala_weights *weights = &floor->weights;
    mancala_neighbour moves[MOST_BUCKETS + 1];
    const int count =
        direction == MANCALA_FORWARD
            ? mancala_list_after(weights, board, floor->buckets, moves)
            : mancala_list_before(weights, board, floor->buckets, floor->known, moves);
    for (int i = 0; i < count; i++) {
        assert_neighbour(weights, packing, board, &moves[i], direction);
        assert_true(moves[i].stones <= floor->known);
        for (int j = 0; j < i; j++)
            assert_false(moves[i].bucket == moves[j].bucket && moves[i].lifted == moves[j].lifted);
    }
    return count;
}

/* Each un-sowing is a move and none repeats, so equal totals mean that none is missing. */
TEST(unsowing_is_exactly_the_inverse_of_sowing)
{
    for (int buckets = 1; buckets <= MOST_BUCKETS; buckets++) {
        mancala_floor *floor =
            new_floor(buckets, most_stones[buckets], (mancala_shape){0.013, 0.17, 0.019, 0.23});
        /* Wide fields, so that most of these boards take several words. */
        mancala_packing *packing =
            mancala_packing_new(&(mancala_problem){.buckets = buckets, .stones = 1 << 16});
        position at = {.buckets = buckets};
        long unmatched = 0;
        do {
            int playable = 0;
            for (int i = 0; i < buckets; i++)
                playable += at.board[i] > 0;
            assert_int_equal(count_neighbours(floor, packing, at.board, MANCALA_FORWARD), playable);
            unmatched += playable - count_neighbours(floor, packing, at.board, MANCALA_BACKWARD);
        } while (next_board(&at, floor->known));
        assert_int_equal(unmatched, 0);
        free(packing);
        free(floor);
    }
}

/* Alone, with no beam to find the line for it, the proof must find every one itself. */
TEST(the_proof_alone_agrees_with_a_plain_search_on_every_small_board)
{
    static const int most[] = {0, 0, 30, 14, 9, 7, 5};
    for (int buckets = 2; buckets < COUNT(most); buckets++) {
        for (position at = {.buckets = buckets}; next_board(&at, most[buckets]);) {
            mancala_game *game = NULL;
            assert_ok(mancala_new_from_board(&game, at.board, buckets));
            const int fewest = plain_fewest_moves(game);
            mancala_problem problem = {buckets, at.stones, at.board,
                                       mancala_solution_new(fewest + 1 + at.stones % 3)};
            mancala_proof proof = {0};
            while (!mancala_solution_is_optimal(problem.best) && !proof.is_done)
                assert_ok(mancala_proof_step(&proof, &problem, 1 << 18));
            assert_int_equal(problem.best->lower_bound, fewest);
            assert_wins(game, problem.best);
            mancala_proof_release(&proof);
            free(problem.best);
            mancala_free(game);
        }
    }
}

/* A side counts its moves in 16 bits, so here it would look only two moves far. */
TEST(the_proof_claims_nothing_beside_a_line_too_long_for_it)
{
    static const int board[] = {3, 0, 4, 0, 2};
    mancala_problem problem = {5, 9, board, mancala_solution_new(UINT16_MAX + 1 + 2)};
    mancala_proof proof = {0};
    while (!proof.is_done)
        assert_ok(mancala_proof_step(&proof, &problem, 1 << 18));
    assert_true(problem.best->lower_bound <= 11);
    mancala_proof_release(&proof);
    free(problem.best);
}

TEST(the_backward_side_ends_a_line_that_reaches_it)
{
    static const int board[] = {3, 0, 4, 0, 2};
    mancala_problem problem = {5, 9, board, mancala_solution_new(12)};
    mancala_proof proof = {0};
    while (!mancala_solution_is_optimal(problem.best))
        assert_ok(mancala_proof_step(&proof, &problem, 1 << 18));

    static const int ending[] = {0, 0, 0, 0, 1};
    assert_null(mancala_side_end_line(&proof.backward, &problem, ending, 1, 10));
    const uint16_t *line = mancala_side_end_line(&proof.backward, &problem, ending, 1, 9);
    assert_non_null(line);
    assert_true(problem.best->length == 10 && line[9] == 4);
    mancala_proof_release(&proof);
    free(problem.best);
}

/* The length of the best line that the beam finds in so much memory, given one to beat. */
static int beam_with(mancala_side *backward, const char *text, int to_beat, size_t memory)
{
    mancala_game *game = board_of(text);
    mancala_problem problem = {game->buckets, game->total, game->stones,
                               mancala_solution_new(to_beat)};
    mancala_beam beam = {0};
    while (!beam.is_done)
        assert_ok(mancala_beam_step(&beam, &problem, memory, backward));
    const int length = problem.best->length;
    assert_wins(game, problem.best);
    free(problem.best);
    mancala_free(game);
    return length;
}

static int beam_alone(const char *text, int to_beat, size_t memory)
{
    return beam_with(&(mancala_side){0}, text, to_beat, memory);
}

TEST(a_narrow_beam_gains_by_the_endings_of_the_backward_side)
{
    static const int board[] = {5, 8, 14, 5, 8};
    mancala_problem problem = {5, 40, board, mancala_solution_new(29)};
    mancala_proof proof = {0};
    while (!mancala_solution_is_optimal(problem.best))
        assert_ok(mancala_proof_step(&proof, &problem, 1 << 20));
    assert_true(beam_with(&proof.backward, "5,8,14,5,8", 99, 1 << 12) <
                beam_alone("5,8,14,5,8", 99, 1 << 12));
    mancala_proof_release(&proof);
    free(problem.best);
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

TEST(a_bound_falls_by_one_with_each_move_along_its_line)
{
    int board[] = {5, 8, 14, 5, 8};
    mancala_memo *memo = NULL;
    mancala_problem *start = mancala_memo_recall(&memo, board, COUNT(board));
    mancala_offer_bound(start, 25);
    for (int played = 1; played <= 3; played++) {
        mancala_sow(board, COUNT(board), start->best->moves[played - 1]);
        assert_int_equal(mancala_memo_recall(&memo, board, COUNT(board))->best->lower_bound,
                         25 - played);
    }
    mancala_memo_trim(&memo, 0);
}

TEST(the_memo_keeps_the_newest_positions_that_fit)
{
    mancala_memo *memo = NULL;
    for (int stones = 1; stones <= 5; stones++)
        assert_non_null(mancala_memo_recall(&memo, &stones, 1));
    mancala_memo_trim(&memo, memo->bytes + memo->older->bytes);
    assert_true(memo->board[0] == 5 && memo->older->board[0] == 4);
    assert_null(memo->older->older);
    mancala_memo_trim(&memo, 0);
    assert_null(memo);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_move_lowers_a_sound_floor_by_more_than_a_move),
        cmocka_unit_test(a_fitted_floor_is_sound_and_as_steep_as_can_be),
        cmocka_unit_test(the_first_shape_is_sound_on_deep_boards),
        cmocka_unit_test(the_floor_in_the_manual_is_right),
        cmocka_unit_test(unsowing_is_exactly_the_inverse_of_sowing),
        cmocka_unit_test(the_proof_alone_agrees_with_a_plain_search_on_every_small_board),
        cmocka_unit_test(the_proof_claims_nothing_beside_a_line_too_long_for_it),
        cmocka_unit_test(the_backward_side_ends_a_line_that_reaches_it),
        cmocka_unit_test(a_narrow_beam_gains_by_the_endings_of_the_backward_side),
        cmocka_unit_test(the_beam_alone_gains_even_a_single_move),
        cmocka_unit_test(a_narrow_beam_is_near_the_fewest_moves_on_wide_boards),
        cmocka_unit_test(the_beam_does_not_hoard_a_tall_pile),
        cmocka_unit_test(a_bound_falls_by_one_with_each_move_along_its_line),
        cmocka_unit_test(the_memo_keeps_the_newest_positions_that_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
