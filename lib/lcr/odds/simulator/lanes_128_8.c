#define VECTOR_BITS 128
#define LANE_BITS 8
#define LANES_PLAY lcr_lanes_play_128_8
#include "lcr/odds/simulator/lanes_kernel.h"
