#include "lcr/odds/simulator/lanes.h"

#if LCR_LANES_X86 || LCR_LANES_ARM
#define VECTOR_BITS 128
#define LANE_BITS 16
#define LANES_PLAY lcr_lanes_play_128_roomy
#include "lcr/odds/simulator/lanes_kernel.h"
#endif
