/* What a proof rests on, checked on every move of every small board. */
#include "plain_solver.h"
#include "support.h"

#include "mancala/game.h"
#include "mancala/solver/proof/probe.h"
#include "mancala/solver/proof/proof.h"
#include "mancala/solver/proof/shape.h"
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
    mancala_floor *floor = mancala_floor_new(buckets, stones, shape);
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

TEST(the_floor_of_each_size_is_as_steep_as_can_be)
{
    for (int buckets = 2; buckets <= MOST_BUCKETS; buckets++) {
        for (int stones = 1; stones <= most_stones[buckets]; stones += 3) {
            mancala_floor *floor = new_floor(buckets, stones, mancala_shape_for(buckets, stones));
            assert_true(steepest_move(floor) == MANCALA_MOVE_POINTS);
            free(floor);
        }
    }
}

/* An unsound shape would be replaced by the distance alone, which makes a far poorer floor. */
TEST(the_shape_of_each_size_is_sound)
{
    for (int buckets = 1; buckets <= MANCALA_MAX_BUCKETS; buckets += 1 + buckets / 8) {
        for (int stones = 1; stones <= 1000; stones += 1 + stones / 8) {
            mancala_floor *floor = new_floor(buckets, stones, mancala_shape_for(buckets, stones));
            assert_true(floor->is_sound);
            free(floor);
        }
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
                             const int *board, const mancala_neighbour *move,
                             mancala_direction direction)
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
                            const int *board, mancala_direction direction)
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
        mancala_packing *packing = mancala_packing_new(buckets, 1 << 16);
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

/* The caller frees its `best`, which has room for a line of that length but holds none. */
static mancala_position position_to_beat(const mancala_game *game, int length)
{
    static mancala_cost unused_costs[MANCALA_MAX_BUCKETS];
    mancala_solution *best = mancala_solution_new(length);
    memset(best->moves, 0, (size_t)length * sizeof *best->moves);
    return (mancala_position){.buckets = game->buckets,
                              .costs = unused_costs,
                              .stones = game->total,
                              .board = game->stones,
                              .best = best};
}

/* With no beam to find the line for it, the proof must find it itself. Gives the fewest moves. */
static int prove_alone(mancala_endings *endings, const mancala_game *game, int to_beat)
{
    mancala_position start = position_to_beat(game, to_beat);
    mancala_proof proof = {0};
    mancala_endings_lend(endings);
    while (mancala_gap(&start) > 0 && !proof.is_done)
        assert_ok(mancala_proof_step(&proof, &start, endings));
    assert_wins(game, start.best);
    const int bound = start.best->lower_bound;
    mancala_proof_release(&proof);
    free(start.best);
    return bound;
}

TEST(the_proof_alone_agrees_with_a_plain_search_on_every_small_board)
{
    static const int most[] = {0, 0, 30, 14, 9, 7, 5};
    for (int buckets = 2; buckets < COUNT(most); buckets++) {
        mancala_endings shared = {0};
        mancala_endings_start(&shared, buckets, most[buckets], 1 << 18);
        for (position at = {.buckets = buckets}; next_board(&at, most[buckets]);) {
            mancala_game *game = NULL;
            assert_ok(mancala_new_from_board(&game, at.board, buckets));
            const int fewest = plain_fewest_moves(game);
            const int to_beat = fewest + 1 + at.stones % 3;
            mancala_endings own = {0};
            mancala_endings_start(&own, buckets, at.stones, 1 << 18);
            assert_int_equal(prove_alone(&own, game, to_beat), fewest);
            assert_int_equal(prove_alone(&shared, game, to_beat), fewest);
            mancala_endings_release(&own);
            mancala_free(game);
        }
        mancala_endings_release(&shared);
    }
}

TEST(an_unsound_floor_is_replaced)
{
    mancala_game *game = board_of("3,0,4,0,2");
    mancala_endings endings = {0};
    mancala_endings_start(&endings, 5, 9, 1 << 18);
    endings.floor = new_floor(5, 9, (mancala_shape){.right = 1});
    assert_false(endings.floor->is_sound);
    assert_int_equal(prove_alone(&endings, game, 12), 11);
    assert_true(endings.floor->is_sound);
    mancala_endings_release(&endings);
    mancala_free(game);
}

TEST(the_proof_claims_nothing_beside_a_line_too_long_for_a_side)
{
    mancala_game *game = board_of("3,0,4,0,2");
    mancala_position start = position_to_beat(game, MANCALA_MOST_SIDE_MOVES + 1);
    mancala_endings endings = {0};
    mancala_proof proof = {0};
    mancala_endings_start(&endings, 5, 9, 1 << 18);
    assert_ok(mancala_proof_step(&proof, &start, &endings));
    assert_true(proof.is_done && start.best->lower_bound == 0);
    free(start.best);
    mancala_free(game);
}

/* A set that is growing would miss boards that it holds, and the proof would claim too much. */
TEST(a_side_waits_until_the_other_can_be_searched)
{
    mancala_game *game = board_of("5,8,14,5,8");
    mancala_position start = position_to_beat(game, 99);
    mancala_endings endings = {0};
    mancala_endings_start(&endings, 5, 40, 1 << 22);
    while (endings.stage != MANCALA_ENDINGS_READY ||
           mancala_set_is_searchable(&endings.backward.set))
        assert_ok(mancala_endings_grow(&endings));

    mancala_side forward;
    assert_ok(
        mancala_side_start_forward(&forward, endings.floor, endings.packing, &start, 1 << 20));
    mancala_side_aim(&forward, MANCALA_MOVE_POINTS);
    while (forward.work == 0)
        assert_ok(mancala_side_step(&forward, &endings.backward, &start));
    assert_true(mancala_set_is_searchable(&endings.backward.set));
    mancala_side_release(&forward);
    mancala_endings_release(&endings);
    free(start.best);
    mancala_free(game);
}

/* The boards that a probe keeps after one move, with endings that claim to allow any waste. */
static size_t kept_by_probe(int length)
{
    mancala_game *game = board_of("3,0,4,0,2");
    mancala_position start = position_to_beat(game, 12);
    mancala_endings endings = {0};
    mancala_endings_start(&endings, 5, 9, 1 << 18);
    while (mancala_endings_are_due(&endings))
        assert_ok(mancala_endings_grow(&endings));
    endings.backward.reached = INT64_MAX;

    mancala_probe probe = {.length = length};
    while (probe.played == 0)
        assert_ok(mancala_probe_step(&probe, &start, &endings));
    const size_t kept = probe.row.count;
    mancala_probe_release(&probe);
    mancala_endings_release(&endings);
    free(start.best);
    mancala_free(game);
    return kept;
}

TEST(a_probe_does_not_ask_the_endings_about_a_line_too_long_for_them)
{
    assert_int_equal(kept_by_probe(1 + MANCALA_MOST_SIDE_MOVES), 0);
    assert_int_equal(kept_by_probe(2 + MANCALA_MOST_SIDE_MOVES), 3);
}

TEST(the_endings_finish_a_line_that_reaches_them)
{
    mancala_game *game = board_of("3,0,4,0,2");
    mancala_endings endings = {0};
    mancala_endings_start(&endings, 5, 9, 1 << 18);
    prove_alone(&endings, game, 12);

    static const int ending[] = {0, 0, 0, 0, 1};
    mancala_position start = position_to_beat(game, 11);
    assert_null(mancala_endings_finish_line(&endings, &start, ending, 1, 10));
    const uint16_t *line = mancala_endings_finish_line(&endings, &start, ending, 1, 9);
    assert_non_null(line);
    assert_true(start.best->length == 10 && line[9] == 4);
    mancala_endings_release(&endings);
    free(start.best);
    mancala_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_move_lowers_a_sound_floor_by_more_than_a_move),
        cmocka_unit_test(the_floor_of_each_size_is_as_steep_as_can_be),
        cmocka_unit_test(the_shape_of_each_size_is_sound),
        cmocka_unit_test(the_floor_in_the_manual_is_right),
        cmocka_unit_test(unsowing_is_exactly_the_inverse_of_sowing),
        cmocka_unit_test(the_proof_alone_agrees_with_a_plain_search_on_every_small_board),
        cmocka_unit_test(an_unsound_floor_is_replaced),
        cmocka_unit_test(the_proof_claims_nothing_beside_a_line_too_long_for_a_side),
        cmocka_unit_test(a_side_waits_until_the_other_can_be_searched),
        cmocka_unit_test(a_probe_does_not_ask_the_endings_about_a_line_too_long_for_them),
        cmocka_unit_test(the_endings_finish_a_line_that_reaches_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
