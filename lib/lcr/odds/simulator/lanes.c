#include "lcr/odds/simulator/lanes.h"

#if LCR_LANES_X86

#include <cpuid.h>

/* Not by __builtin_cpu_supports(), whose run-time support some toolchains lack. */
static int widest_bits(void)
{
    enum { AVX_REGISTERS = 0x06, AVX512_REGISTERS = 0xE6 };

    unsigned eax, ebx, ecx, edx;
    __cpuid(1, eax, ebx, ecx, edx);
    if (!(edx & bit_SSE2))
        return 0;
    if (!LCR_LANES_WIDE || !(ecx & bit_OSXSAVE))
        return 128;

    unsigned enabled; /* the registers that the operating system saves for each thread */
    __asm__ volatile("xgetbv" : "=a"(enabled), "=d"(edx) : "c"(0));
    __cpuid_count(7, 0, eax, ebx, ecx, edx);
    if ((enabled & AVX_REGISTERS) != AVX_REGISTERS || !(ebx & bit_AVX2))
        return 128;
    return (enabled & AVX512_REGISTERS) == AVX512_REGISTERS && (ebx & bit_AVX512BW) ? 512 : 256;
}

#else

static int widest_bits(void)
{
    return LCR_LANES_ARM ? 128 : 0;
}

#endif

static lcr_batch_player player_of_width(int bits)
{
    switch (bits) {
#if LCR_LANES_WIDE
    case 512:
        return lcr_lanes_play_512;
    case 256:
        return lcr_lanes_play_256;
#endif
#if LCR_LANES_X86 || LCR_LANES_ARM
    case 128:
        return lcr_lanes_play_128;
#endif
    default:
        return NULL;
    }
}

lcr_batch_player lcr_lanes_of_width(int bits)
{
    return bits <= widest_bits() ? player_of_width(bits) : NULL;
}

lcr_batch_player lcr_lanes_widest(void)
{
    return player_of_width(widest_bits());
}
