#include "lcr/odds/simulator/lanes.h"

lcr_batch_player lcr_lanes_of_width(int bits)
{
#if LCR_LANES_WIDE
    if (bits == 512 && __builtin_cpu_supports("avx512bw"))
        return lcr_lanes_play_512;
    if (bits == 256 && __builtin_cpu_supports("avx2"))
        return lcr_lanes_play_256;
#endif
#if LCR_LANES_X86
    if (bits == 128 && __builtin_cpu_supports("sse2"))
        return lcr_lanes_play_128;
#elif LCR_LANES_ARM
    if (bits == 128)
        return lcr_lanes_play_128;
#endif
    (void)bits;
    return NULL;
}
