#define VECTOR_BITS 512
#define LANE_BITS 8
#define LANES_PLAY lcr_lanes_play_512_8
#include "lcr/odds/simulator/lanes_kernel.h"
