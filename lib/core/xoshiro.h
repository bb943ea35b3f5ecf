/* xoshiro256++ (Blackman and Vigna), seeded by SplitMix64. Seeds are a promise: never change it. */
#ifndef BOARDGAMES_CORE_XOSHIRO_H
#define BOARDGAMES_CORE_XOSHIRO_H

#include <stdint.h>

enum { BOARDGAMES_XOSHIRO_WORDS = 4 };

typedef struct boardgames_xoshiro {
    uint64_t word[BOARDGAMES_XOSHIRO_WORDS];
} boardgames_xoshiro;

#define BOARDGAMES_SPLITMIX_STEP UINT64_C(0x9E3779B97F4A7C15)

static inline uint64_t boardgames_splitmix_next(uint64_t *state)
{
    uint64_t mixed = *state += BOARDGAMES_SPLITMIX_STEP;
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
    return mixed ^ mixed >> 31;
}

static inline boardgames_xoshiro boardgames_xoshiro_seeded(uint64_t seed)
{
    boardgames_xoshiro state;
    for (int i = 0; i < BOARDGAMES_XOSHIRO_WORDS; i++)
        state.word[i] = boardgames_splitmix_next(&seed);
    return state;
}

static inline uint64_t boardgames_xoshiro_next(boardgames_xoshiro *state)
{
    uint64_t *word = state->word;
    const uint64_t sum = word[0] + word[3];
    const uint64_t output = (sum << 23 | sum >> 41) + word[0];
    const uint64_t shifted = word[1] << 17;
    word[2] ^= word[0];
    word[3] ^= word[1];
    word[1] ^= word[2];
    word[0] ^= word[3];
    word[2] ^= shifted;
    word[3] = word[3] << 45 | word[3] >> 19;
    return output;
}

/* Lemire's unbiased draw from [0, bound). The first test usually spares the division. */
static inline uint32_t boardgames_xoshiro_below(boardgames_xoshiro *state, uint32_t bound)
{
    for (;;) {
        const uint64_t product = (boardgames_xoshiro_next(state) >> 32) * bound;
        const uint32_t low = (uint32_t)product;
        if (low >= bound || low >= (0U - bound) % bound)
            return (uint32_t)(product >> 32);
    }
}

#endif
