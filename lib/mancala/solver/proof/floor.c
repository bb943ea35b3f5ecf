/*
 * Each base is the highest that every move allows, however the stones that it does not lift may
 * lie. The best case for a move is built up with the bases: each further stone goes where it raises
 * the move's gain most. That is exact, since a stone's extra worth shrinks as its pile grows.
 */
#include "mancala/solver/proof/floor.h"

#include "core/allocator.h"
#include "core/carver.h"
#include "mancala/sow.h"

/*
 * The moves that lift the same number of stones and score the same. They drop `laps` stones in
 * every bucket, and one more in a few that are `favoured`.
 */
typedef struct mancala_best_case {
    int64_t gain; /* the most credit that one of them can add */
    int scored;
    int laps;
    struct pile_group {
        int buckets; /* without the one that is played */
        int height;  /* of the lowest piles, which the next stone goes on */
        int raised;  /* the piles that are already one higher */
    } plain, favoured;
} best_case;

/* So many stones score their laps, or one more. */
enum { CASES_PER_STONE = 2 };

/* The bases take time in the square of the stones. */
enum { MOST_FLOOR_STONES = 1 << 16 };

static const int64_t no_gain = INT64_MIN / 2;

/* The bases come first, as the floor's last field. */
static size_t lay_out_floor(mancala_floor *floor, void *base, int stones, int64_t **pile)
{
    boardgames_carver from = {base, sizeof *floor};
    boardgames_carve(&from, stones + 1, sizeof *floor->bases);
    *pile = boardgames_carve(&from, stones + 2, sizeof **pile);
    floor->cases = boardgames_carve(&from, CASES_PER_STONE * stones, sizeof(best_case));
    return (size_t)from.used;
}

size_t mancala_floor_bytes(int stones)
{
    mancala_floor measured;
    int64_t *pile = NULL;
    return lay_out_floor(&measured, NULL, stones, &pile);
}

static int64_t points(double moves)
{
    return (int64_t)(moves * (double)MANCALA_MOVE_POINTS);
}

/* True if the floor is just the leftmost stone's distance to the goal, so all bases are equal. */
static bool is_distance_alone(mancala_shape shape)
{
    return shape.cleared == 1 && shape.tall + shape.low + shape.right == 0;
}

bool mancala_floor_is_affordable(int stones, mancala_shape shape)
{
    return is_distance_alone(shape) || stones <= MOST_FLOOR_STONES;
}

mancala_floor *mancala_floor_new(int buckets, int stones, mancala_shape shape)
{
    mancala_floor *floor = boardgames_malloc(mancala_floor_bytes(stones));
    if (!floor)
        return NULL;
    *floor = (mancala_floor){.shape = shape, .buckets = buckets, .is_sound = true};
    int64_t *pile = NULL;
    lay_out_floor(floor, floor, stones, &pile);
    int64_t worth = -points(shape.low);
    pile[0] = 0;
    for (int64_t k = 1; k <= stones + 1; k++) {
        pile[k] = pile[k - 1] + worth;
        worth += points(shape.tall) + points(shape.low) / (k * (k + 1));
    }
    floor->weights = (mancala_weights){pile, points(shape.right), points(shape.cleared)};
    floor->bases[0] = buckets * floor->weights.cleared;
    return floor;
}

/* The buckets' indexes, added up, over the first `holes` holes round the board. */
static int64_t index_total(int buckets, int holes)
{
    const int64_t part = holes % (buckets + 1);
    return ((int64_t)(holes / (buckets + 1)) * buckets * (buckets - 1) + part * (part - 1)) / 2;
}

/* The best cases of the moves that lift every stone on the board. */
static void start_cases(const mancala_floor *floor, int lifted, best_case cases[CASES_PER_STONE])
{
    const mancala_weights *w = &floor->weights;
    const int buckets = floor->buckets;
    const int laps = lifted / (buckets + 1);
    cases[0] = cases[1] = (best_case){.gain = no_gain};
    for (int from = 0; from < buckets; from++) {
        const int scored = mancala_sow_score(buckets, from, lifted);
        const int favoured = lifted - scored - laps * buckets;
        const int64_t shift = index_total(buckets, from + 1 + lifted) -
                              index_total(buckets, from + 1) - (int64_t)from * lifted;
        const int64_t gain = (buckets - favoured) * w->pile[laps] + favoured * w->pile[laps + 1] -
                             w->pile[lifted] + w->right * shift +
                             (from + lifted <= buckets ? w->cleared : 0);
        if (gain > cases[scored - laps].gain)
            cases[scored - laps] =
                (best_case){gain, scored, laps, {buckets - 1 - favoured, 0, 0}, {favoured, 0, 0}};
    }
}

/* How much more a drop of so many stones earns, once a pile of the group is one higher. */
static int64_t extra_gain(const int64_t *pile, struct pile_group group, int dropped)
{
    pile += group.height;
    return group.buckets == 0 ? no_gain : pile[dropped + 1] - pile[dropped] - pile[1] + pile[0];
}

static void add_stone(best_case *moves, const int64_t *pile)
{
    const int64_t plain = extra_gain(pile, moves->plain, moves->laps);
    const int64_t favoured = extra_gain(pile, moves->favoured, moves->laps + 1);
    struct pile_group *group = favoured > plain ? &moves->favoured : &moves->plain;
    if (group->buckets == 0)
        moves->gain = no_gain;
    else
        moves->gain += favoured > plain ? favoured : plain;
    group->raised++;
    if (group->raised == group->buckets)
        *group = (struct pile_group){group->buckets, group->height + 1, 0};
}

int mancala_floor_extend(mancala_floor *floor)
{
    best_case *const newest = floor->cases + CASES_PER_STONE * floor->known;
    floor->known++;
    const int stones = floor->known;
    floor->bases[stones] = floor->bases[0];
    if (is_distance_alone(floor->shape))
        return 1;
    start_cases(floor, stones, newest);

    int64_t base = INT64_MAX;
    for (best_case *moves = floor->cases; moves < newest + CASES_PER_STONE; moves++) {
        if (moves < newest)
            add_stone(moves, floor->weights.pile);
        const int64_t spare = MANCALA_MOVE_POINTS - moves->gain;
        if (moves->scored == 0)
            floor->is_sound &= spare >= 0;
        else if (floor->bases[stones - moves->scored] + spare < base)
            base = floor->bases[stones - moves->scored] + spare;
    }
    floor->bases[stones] = base;
    return (stones + floor->buckets) / 2;
}
