#include "lcr/odds/simulator/lanes.h"

#if LCR_BUILT_VECTOR_BITS > 0 && !defined(__aarch64__)

#include <cpuid.h>

/* Not by __builtin_cpu_supports(), whose run-time support some toolchains lack. */
int lcr_lanes_widest_bits(void)
{
    enum { AVX_REGISTERS = 0x06, AVX512_REGISTERS = 0xE6 };

    unsigned eax, ebx, ecx, edx;
    const unsigned last_leaf = (unsigned)__get_cpuid_max(0, NULL); /* later ones give garbage */
    if (last_leaf < 1)
        return 0;
    __cpuid(1, eax, ebx, ecx, edx);
    if (!(edx & bit_SSE2))
        return 0;
    if (LCR_BUILT_VECTOR_BITS == 128 || last_leaf < 7 || !(ecx & bit_OSXSAVE) || !(ecx & bit_AVX))
        return 128;

    unsigned enabled; /* the registers that the operating system saves for each thread */
    __asm__ volatile("xgetbv" : "=a"(enabled), "=d"(edx) : "c"(0));
    __cpuid_count(7, 0, eax, ebx, ecx, edx);
    if ((enabled & AVX_REGISTERS) != AVX_REGISTERS || !(ebx & bit_AVX2))
        return 128;
    const bool has_avx512 = (ebx & bit_AVX512F) && (ebx & bit_AVX512BW);
    return (enabled & AVX512_REGISTERS) == AVX512_REGISTERS && has_avx512 ? 512 : 256;
}

#else

int lcr_lanes_widest_bits(void)
{
    return LCR_BUILT_VECTOR_BITS;
}

#endif

int lcr_lane_bits(const lcr_position *position)
{
    /* A byte holds 127 chips; or 255 under Wild, where one seat may come to hold all there are. */
    enum { MOST_CHIPS = 10000, MOST_SEAT_CHIPS_IN_BYTE = 100, RARE_REFILLS = 9 };

    const int chips = position->total_chips + position->pot;
    if (position->players > LCR_LANES_MAX_PLAYERS || chips > MOST_CHIPS)
        return 0;
    if (position->rules & LCR_RULE_WILD) {
        const int refills = position->rules & LCR_RULE_DOT_OUT ? RARE_REFILLS : 0;
        return chips + refills * LCR_STARTING_CHIPS * position->players <= UINT8_MAX ? 8 : 16;
    }
    return position->most_chips <= MOST_SEAT_CHIPS_IN_BYTE ? 8 : 16;
}

size_t lcr_lanes_bytes(const lcr_position *position)
{
    const size_t seats = lcr_lane_bits(position) > 0 ? (size_t)position->players : 0;
    return seats * LCR_VECTORS_PER_SEAT * (LCR_BUILT_VECTOR_BITS / 8);
}

lcr_batch_player lcr_lanes_kernel(const lcr_position *position, int vector_bits)
{
    const lcr_batch_player players[512 / 128 + 1][16 / 8 + 1] = {
        [0] = {NULL},
#if LCR_BUILT_VECTOR_BITS >= 128
        [128 / 128] = {NULL, lcr_lanes_play_128_8, lcr_lanes_play_128_16},
#endif
#if LCR_BUILT_VECTOR_BITS >= 512
        [256 / 128] = {NULL, lcr_lanes_play_256_8, lcr_lanes_play_256_16},
        [512 / 128] = {NULL, lcr_lanes_play_512_8, lcr_lanes_play_512_16},
#endif
    };
    return players[vector_bits / 128][lcr_lane_bits(position) / 8];
}
