#define VECTOR_BITS 512
#define LANE_BITS 16
#define LANES_PLAY lcr_lanes_play_512_16
#include "lcr/odds/simulator/lanes_kernel.h"
