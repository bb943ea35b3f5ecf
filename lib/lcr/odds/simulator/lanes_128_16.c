#define VECTOR_BITS 128
#define LANE_BITS 16
#define LANES_PLAY lcr_lanes_play_128_16
#include "lcr/odds/simulator/lanes_kernel.h"
