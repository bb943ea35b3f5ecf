/* The few operations on MANCALA_TABLE_VECTOR bytes that the table's kernel needs. */
#ifndef BOARDGAMES_MANCALA_SOLVER_VECTOR_H
#define BOARDGAMES_MANCALA_SOLVER_VECTOR_H

#include "mancala/solver/table.h"

#include <string.h>

#if defined(__SSE2__)
#include <emmintrin.h>
typedef __m128i mancala_vector;
#elif defined(__ARM_NEON)
#include <arm_neon.h>
typedef uint8x16_t mancala_vector;
#else
typedef struct mancala_vector {
    uint8_t byte[MANCALA_TABLE_VECTOR];
} mancala_vector;
#endif

static inline mancala_vector mancala_vector_load(const uint8_t *bytes)
{
    mancala_vector vector;
    memcpy(&vector, bytes, sizeof vector);
    return vector;
}

static inline mancala_vector mancala_vector_min(mancala_vector one, mancala_vector other)
{
#if defined(__SSE2__)
    return _mm_min_epu8(one, other);
#elif defined(__ARM_NEON)
    return vminq_u8(one, other);
#else
    for (int i = 0; i < MANCALA_TABLE_VECTOR; i++)
        one.byte[i] = other.byte[i] < one.byte[i] ? other.byte[i] : one.byte[i];
    return one;
#endif
}

#endif
