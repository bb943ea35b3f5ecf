#include "lcr/odds/lanes.h"

#if LCR_LANES_WIDE
#define LANES 64
#define LANES_PLAY lcr_lanes_play_512
#include "lcr/odds/lanes_kernel.h"
#endif
