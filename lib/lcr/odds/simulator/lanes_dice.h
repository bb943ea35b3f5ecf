/* Three exactly fair dice for each lane. */
#ifndef BOARDGAMES_LCR_ODDS_LANES_DICE_H
#define BOARDGAMES_LCR_ODDS_LANES_DICE_H

#include "lcr/odds/simulator/lanes_vector.h"

/* One boardgames_xoshiro in every 64 bits. */
typedef struct streams {
    vector64 word[BOARDGAMES_XOSHIRO_WORDS];
} streams;

typedef struct dice {
    vector face[LCR_MAX_DICE];
} dice;

LANES_INLINE vector16 next_words(streams *state)
{
    vector64 *word = state->word;
    const vector64 sum = word[0] + word[3];
    const vector64 output = (sum << 23 | sum >> 41) + word[0];
    const vector64 shifted = word[1] << 17;
    word[2] ^= word[0];
    word[3] ^= word[1];
    word[1] ^= word[2];
    word[0] ^= word[3];
    word[2] ^= shifted;
    word[3] = word[3] << 45 | word[3] >> 19;
    return (vector16)output;
}

/* Only a stream whose word holds an unfair draw moves on to another. */
LANES_INLINE vector16 fair_draws(streams *state)
{
    vector16 draws = next_words(state);
    for (;;) {
        const vector16 unfair = shortfall(product_low(draws, LCR_ROLLS), LCR_UNFAIR_BELOW);
        if (__builtin_expect(!any_bit((vector)unfair), 1))
            return draws;
        const vector64 again = (vector64)((vector64)unfair != 0);
        streams advanced = *state;
        draws ^= (draws ^ next_words(&advanced)) & (vector16)again;
        for (int i = 0; i < BOARDGAMES_XOSHIRO_WORDS; i++)
            state->word[i] ^= (state->word[i] ^ advanced.word[i]) & again;
    }
}

/* The draws scaled to [0, range). Lanes of a byte take `even` and `odd` by turns. */
LANES_INLINE vector16 scale_to_lanes(vector16 even, vector16 odd, uint16_t range)
{
    const uint16_t odd_bits = BY_LANE_BITS(0xFF00, 0);
    return product_high(even, range) | (product_high(odd, (uint16_t)(range << 8)) & odd_bits);
}

LANES_INLINE streams start_streams(const lcr_batch *batch, int first_lane)
{
    enum { STREAMS = VECTOR_BITS / 64 };
    uint64_t words[BOARDGAMES_XOSHIRO_WORDS][STREAMS];
    for (int i = 0; i < STREAMS; i++) {
        const boardgames_xoshiro stream = lcr_batch_stream(batch, first_lane * LANE_BITS / 64 + i);
        for (int word = 0; word < BOARDGAMES_XOSHIRO_WORDS; word++)
            words[word][i] = stream.word[word];
    }
    /* Copied whole, since indexing a vector would keep it out of the registers. */
    streams state;
    for (int word = 0; word < BOARDGAMES_XOSHIRO_WORDS; word++)
        __builtin_memcpy(&state.word[word], words[word], VECTOR_BYTES);
    return state;
}

LANES_INLINE dice roll_dice(streams *state)
{
    _Static_assert(LCR_MAX_DICE == 3 && LCR_ROLLS <= 256, "three dice fit in a byte");

    const vector16 even = fair_draws(state);
    const vector16 odd = LANE_BITS == 8 ? fair_draws(state) : even;
    /* The first one, two and three digits in base 6. No byte carries into its neighbour. */
    const vector16 one = scale_to_lanes(even, odd, LCR_FACES);
    const vector16 two = scale_to_lanes(even, odd, LCR_FACES * LCR_FACES);
    const vector16 three = scale_to_lanes(even, odd, LCR_ROLLS);
    return (dice){{(vector)one, (vector)(two - product_low(one, LCR_FACES)),
                   (vector)(three - product_low(two, LCR_FACES))}};
}

#endif
