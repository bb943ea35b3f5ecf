#include "lcr/odds/simulator/lanes.h"

#if LCR_LANES_WIDE
#define LANES 64
#define LANES_PLAY lcr_lanes_play_512
#include "lcr/odds/simulator/lanes_kernel.h"
#endif
