/* Vectors of VECTOR_BITS, and the few operations that the compiler's own vector syntax lacks. */
#ifndef BOARDGAMES_LCR_ODDS_LANES_VECTOR_H
#define BOARDGAMES_LCR_ODDS_LANES_VECTOR_H

#include "lcr/odds/simulator/lanes.h"

enum { VECTOR_BYTES = VECTOR_BITS / 8, LANES = VECTOR_BITS / LANE_BITS };

#if LANE_BITS == 8
#define BY_LANE_BITS(for_8, for_16) for_8
#else
#define BY_LANE_BITS(for_8, for_16) for_16
#endif

/* SSE2 has no unsigned minimum or maximum of 16 bits. */
enum { LANE_MAX = BY_LANE_BITS(UINT8_MAX, INT16_MAX) };

typedef BY_LANE_BITS(uint8_t, uint16_t) lane_value;
typedef BY_LANE_BITS(int8_t, int16_t) signed_lane_value;
typedef lane_value vector __attribute__((vector_size(VECTOR_BYTES)));
typedef signed_lane_value signed_vector __attribute__((vector_size(VECTOR_BYTES)));
typedef uint16_t vector16 __attribute__((vector_size(VECTOR_BYTES)));
typedef uint64_t vector64 __attribute__((vector_size(VECTOR_BYTES)));

#ifdef __aarch64__
#include <arm_neon.h>
#define LANES_TARGET
#define NATIVE(arm, x86, one, other) arm(one, other)
#else
#include <immintrin.h>
#define NATIVE(arm, x86, one, other) X86(x86, one, other)
#if VECTOR_BITS == 512
/* These versions can have 512-bit registers switched off apart from AVX-512, as zig cc does. */
#if __clang_major__ >= 18 && __clang_major__ <= 21 && !defined(__apple_build_version__)
#define LANES_TARGET __attribute__((target("avx512bw,evex512")))
#else
#define LANES_TARGET __attribute__((target("avx512bw")))
#endif
#define X86(name, one, other) _mm512_##name((__m512i)(one), (__m512i)(other))
#elif VECTOR_BITS == 256
#define LANES_TARGET __attribute__((target("avx2")))
#define X86(name, one, other) _mm256_##name((__m256i)(one), (__m256i)(other))
#else
#define LANES_TARGET __attribute__((target("sse2")))
#define X86(name, one, other) _mm_##name((__m128i)(one), (__m128i)(other))
#endif
#endif

#define LANES_INLINE LANES_TARGET __attribute__((always_inline)) static inline

LANES_INLINE vector all_lanes(int value)
{
    return (vector){0} + (lane_value)value;
}

LANES_INLINE vector either(vector mask, vector if_set, vector if_clear)
{
    return (if_set & mask) | (if_clear & ~mask);
}

LANES_INLINE vector at_most(vector one, vector other)
{
    return (vector)NATIVE(BY_LANE_BITS(vminq_u8, vminq_u16), BY_LANE_BITS(min_epu8, min_epi16), one,
                          other);
}

LANES_INLINE vector at_least(vector one, vector other)
{
    return (vector)NATIVE(BY_LANE_BITS(vmaxq_u8, vmaxq_u16), BY_LANE_BITS(max_epu8, max_epi16), one,
                          other);
}

/* one - other, but not below 0. */
LANES_INLINE vector excess(vector one, vector other)
{
    return (vector)NATIVE(BY_LANE_BITS(vqsubq_u8, vqsubq_u16), BY_LANE_BITS(subs_epu8, subs_epu16),
                          one, other);
}

LANES_INLINE vector16 product_low(vector16 values, uint16_t factor)
{
    vector16 factors = (vector16){0} + factor;
#ifndef __aarch64__
    __asm__("" : "+v"(factors)); /* hides the constant, or GCC makes five shifts and adds of it */
#endif
    return values * factors;
}

LANES_INLINE vector16 product_high(vector16 values, uint16_t factor)
{
#ifdef __aarch64__
    const uint32x4_t low = vmull_n_u16(vget_low_u16((uint16x8_t)values), factor);
    const uint32x4_t high = vmull_high_n_u16((uint16x8_t)values, factor);
    return (vector16)vuzp2q_u16((uint16x8_t)low, (uint16x8_t)high);
#else
    return (vector16)X86(mulhi_epu16, values, (vector16){0} + factor);
#endif
}

/* Not zero in the lanes that are below the limit. */
LANES_INLINE vector16 shortfall(vector16 values, uint16_t limit)
{
    return (vector16)NATIVE(vqsubq_u16, subs_epu16, (vector16){0} + limit, values);
}

/* One bit for each byte, which is all ones or all zeros. */
LANES_INLINE uint64_t byte_bits(vector lanes)
{
#ifdef __aarch64__
    const uint8x16_t bits = (uint8x16_t)((vector64)lanes & UINT64_C(0x8040201008040201));
    return vaddv_u8(vget_low_u8(bits)) | (uint64_t)vaddv_u8(vget_high_u8(bits)) << 8;
#elif VECTOR_BITS == 512
    return _mm512_movepi8_mask((__m512i)lanes);
#elif VECTOR_BITS == 256
    return (uint32_t)_mm256_movemask_epi8((__m256i)lanes);
#else
    return (uint32_t)_mm_movemask_epi8((__m128i)lanes);
#endif
}

LANES_INLINE bool any_bit(vector bits)
{
#ifdef __aarch64__
    return vmaxvq_u32((uint32x4_t)bits) != 0;
#elif VECTOR_BITS == 512
    return X86(test_epi32_mask, bits, bits) != 0;
#elif VECTOR_BITS == 256
    return !X86(testz_si256, bits, bits);
#else
    return _mm_movemask_epi8((__m128i)(bits == 0)) != 0xFFFF;
#endif
}

#endif
