#include "lcr/odds/simulator/lanes.h"

#if LCR_LANES_WIDE
#define VECTOR_BITS 256
#define LANE_BITS 8
#define LANES_PLAY lcr_lanes_play_256
#define LANES_PLAY_ROOMY lcr_lanes_play_256_roomy
#include "lcr/odds/simulator/lanes_kernel.h"
#endif
