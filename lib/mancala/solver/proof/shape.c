/*
 * The curves were tuned on deals of 3 to 100 buckets: for the least work where a deal can be
 * proven, and for the highest first floor where it cannot. To tune one again, change a number and
 * run `benchmark solver-jobs` against the old build. For a size that cannot be proven, compare the
 * bounds that `mancala solve --time 0.1` gives.
 */
#include "mancala/solver/proof/shape.h"

#include <math.h>

mancala_shape mancala_distance_shape(void)
{
    return (mancala_shape){.cleared = 1};
}

/* With few stones to a bucket, the way that they must travel counts for more than their piles. */
static double share_of_piles(int buckets, int stones)
{
    const double share_per_stone = 0.7;
    const double least_useful_share = 0.1;
    /* Two buckets give so few choices that a better floor would cost more than it saves. */
    if (buckets <= 2)
        return 0;
    return fmax(0, fmin(1, share_per_stone * stones / buckets - least_useful_share));
}

/* These three give each weight times the square of the buckets. `depth` is the stones over that. */
static double low_weight(int buckets, double depth)
{
    const double deepest = 4.2 - 2.5 / buckets;
    const double cube = depth * depth * depth;
    const double for_depth = deepest * cube / (1 + cube);

    /* It grows further once the piles are tall, and the more so on a wide board. */
    const double tall_pile = 5;
    const double growth = 0.65 * (buckets - 3);
    const double mean_pile = depth * buckets;
    return for_depth + growth * log(fmax(1, mean_pile / tall_pile));
}

/* A heavy `low` leaves less room for the other two weights. This goes from 0 to 1 as it grows. */
static double crowding(double low)
{
    const double low_at_half = 1.75;
    return low / (low + low_at_half);
}

/* It is as high as it can be before the bases give way, which costs far more than it gains. */
static double tall_weight(int buckets, double depth, double low)
{
    const double most_loss = 0.22;
    const double deep_damping = 1.3;
    const double shallow = (buckets - 1.0) / (buckets + 2) * (1 - most_loss * crowding(low));
    const double deep = 1 / (depth + deep_damping * depth * depth);
    return fmin(shallow, deep);
}

static double right_weight(double tall, double low)
{
    const double most_loss = 0.18;
    return tall * (1 - most_loss * crowding(low));
}

mancala_shape mancala_shape_for(int buckets, int stones)
{
    const double share = share_of_piles(buckets, stones);
    if (share == 0)
        return mancala_distance_shape();
    const double area = (double)buckets * buckets;
    const double depth = stones / area;
    const double low = low_weight(buckets, depth);
    const double tall = fmin(1, 2 * share) * tall_weight(buckets, depth, low);
    return (mancala_shape){.tall = tall / area,
                           .low = share * low / area,
                           .right = right_weight(tall, low) / area,
                           .cleared = 1 - share};
}
