#include "lcr/odds/simulator/lanes.h"

#if LCR_LANES_WIDE
#define LANES 32
#define LANES_PLAY lcr_lanes_play_256
#include "lcr/odds/simulator/lanes_kernel.h"
#endif
